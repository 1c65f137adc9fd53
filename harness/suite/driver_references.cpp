#include "harness/suite/driver_references.hpp"

#include "harness/suite/values.hpp"
#include "omwfx/text.hpp"

#include <algorithm>

namespace harness {
namespace {

std::filesystem::path folderOf(const Case& subject) {
    return std::filesystem::path(subject.reference).replace_extension();
}

} // namespace

std::string driverKey(std::string_view driver) {
    // After the name come details of the build, and the version of OpenGL. The driver's own version is the last.
    std::string key;
    for (const char letter :
         omwfx::lowerCase(driver.substr(0, std::min(driver.find(" ("), driver.find_first_of("/,")))))
        if (omwfx::isWordCharacter(letter) || !key.ends_with('-'))
            key += omwfx::isWordCharacter(letter) ? letter : '-';
    std::string release;
    for (const std::string& word : values::split(driver, " "))
        if (const std::size_t dot = word.find_first_not_of("0123456789");
            dot > 0 && dot < word.size() && word[dot] == '.')
            release = word.substr(0, word.find_first_not_of("0123456789", dot + 1));
    return key + (key.ends_with('-') ? "" : "-") + release;
}

std::filesystem::path ownReference(const Case& subject, std::string_view driver) {
    return subject.perDriver ? folderOf(subject) / (driverKey(driver) + ".png") : subject.reference;
}

std::vector<std::filesystem::path> driverReferences(const Case& subject) {
    std::vector<std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folderOf(subject), absent))
        if (entry.path().extension() == ".png")
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

} // namespace harness
