#pragma once

#include <ostream>
#include <string_view>

namespace installer {

/// Where the tool speaks to the player.
struct Console {
    std::ostream& stream;
    bool colour = false;

    void say(std::string_view text) const { stream << text << std::endl; }
    void good(std::string_view text) const { say(text, "32"); }
    void problem(std::string_view text) const { say(text, "33"); }

private:
    void say(std::string_view text, std::string_view colourCode) const {
        if (colour)
            stream << "\x1b[" << colourCode << 'm' << text << "\x1b[0m" << std::endl;
        else
            say(text);
    }
};

} // namespace installer
