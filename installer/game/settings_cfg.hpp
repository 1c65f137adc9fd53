#pragma once

#include "installer/game/config_text.hpp"

namespace installer {

inline constexpr std::string_view postProcessingSection = "Post Processing";
inline constexpr std::string_view shadersSection = "Shaders";

struct Setting {
    ConfigLine line;
    std::string_view key;
    std::string_view value;
};

/// One section of a settings.cfg, as the engine reads it (components/settings/parser.cpp). It keeps
/// views into the text.
struct SettingsCfg {
    std::vector<ConfigLine> headings; ///< The section may be opened more than once.
    std::vector<Setting> settings;
    Words problems;
    std::string conflict; ///< The problem that `enabled` or `chain` stands twice, if one does.

    /// `file` is for the messages.
    explicit SettingsCfg(std::string_view text, const Path& file = {}, std::string_view wanted = postProcessingSection);
    /// The last of its name. The engine allows several in each settings.cfg that comes before the player's own.
    [[nodiscard]] const Setting* find(std::string_view key) const;
};

struct PostProcessing {
    bool enabled = false;
    std::string chain;

    /// These settings, with whatever `later` says in their place.
    [[nodiscard]] PostProcessing overriddenBy(const SettingsCfg& later) const;
};

/// Whether the engine looks for a specular map beside each mesh's texture, and by which ending of its name.
struct SpecularMaps {
    static constexpr std::string_view enabledKey = "auto use object specular maps";
    static constexpr std::string_view patternKey = "specular map pattern";
    bool enabled = false;
    std::string pattern = "_spec";

    /// These settings, with whatever the text of a later settings.cfg says in their place.
    [[nodiscard]] SpecularMaps overriddenBy(std::string_view later) const;
};

/// The names in a value of `chain`, as views into it.
std::vector<std::string_view> splitChain(std::string_view chain);
bool chainHas(std::string_view chain, std::string_view technique);

} // namespace installer
