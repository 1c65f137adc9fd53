#include "harness/suite/values.hpp"

#include "omwfx/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace harness::values {
namespace {

std::invalid_argument expected(std::string_view what, std::string_view text) {
    return std::invalid_argument(fmt::format("expected {}, not '{}'", what, text));
}

/// NaN unless all of the text is a number.
double parse(std::string_view text) {
    text = omwfx::trim(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? value : NAN;
}

} // namespace

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    if (omwfx::trim(text).empty())
        return parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.size(), text.find_first_of(separators, start));
        parts.emplace_back(omwfx::trim(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

double number(std::string_view text, double least, double most) {
    const double value = parse(text);
    if (!(value >= least && value <= most))
        throw expected(fmt::format("a number from {} to {}", least, most), text);
    return value;
}

int wholeNumber(std::string_view text, int least, int most) {
    const double value = parse(text);
    if (!(value >= least && value <= most) || value != std::floor(value))
        throw expected(fmt::format("a whole number from {} to {}", least, most), text);
    return static_cast<int>(value);
}

std::vector<double> numbers(std::string_view text, std::size_t count) {
    std::vector<double> all;
    for (const std::string& part : split(text))
        all.push_back(parse(part));
    const bool finite = std::all_of(all.begin(), all.end(), [](double value) { return std::isfinite(value); });
    if (!finite || all.empty() || (count != 0 && all.size() != count))
        throw expected(fmt::format("{}numbers separated by commas", count == 0 ? "" : fmt::format("{} ", count)), text);
    return all;
}

std::vector<std::vector<double>> rows(std::string_view text, std::size_t count) {
    std::vector<std::vector<double>> all;
    for (const std::string& row : split(text, ";]"))
        if (const std::size_t start = row.find_first_not_of(",[ \t\r\n"); start != std::string::npos)
            all.push_back(numbers(std::string_view(row).substr(start), count));
    return all;
}

bool truth(std::string_view text) {
    return choice(text, "true|false|yes|no|on|off|1|0") % 2 == 0;
}

int choice(std::string_view text, std::string_view names) {
    const std::vector<std::string> all = split(names, "|");
    const auto found = std::find(all.begin(), all.end(), omwfx::lowerCase(omwfx::trim(text)));
    if (found == all.end())
        throw expected(fmt::format("one of {}", fmt::join(all, ", ")), text);
    return static_cast<int>(found - all.begin());
}

} // namespace harness::values
