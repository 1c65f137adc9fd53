#pragma once

#include "harness/coverage/keys.hpp"

namespace harness {

/// Keys, and a word for a case's name.
struct Situation {
    std::string name;
    Keys keys;
};

/// One way in which the world can differ.
struct Axis {
    enum class When {
        Always,
        Read,       ///< If the technique reads one of the fields.
        ReadOrIdle, ///< Or if it has been seen to act nowhere else.
        Idle,
        History, ///< If a frame can depend on those before it.
    };

    /// What makes a step count. Its fields alone are put back to those of another, and the picture must change.
    enum class Control {
        None, ///< Any step in which the technique acts will do.
        Place,
        PlaceAndKeptSteps,
    };

    std::string subject; ///< For the sentence "it reads ...", if none of the steps counts. Empty for none.
    When when = When::Always;
    Keys place;
    std::vector<Situation> steps;    ///< Each is added to the place.
    std::vector<std::string> fields; ///< Of the omw block, or functions, by which the steps reach a technique.
    std::size_t most = 1;            ///< Steps to keep.
    Control control = Control::Place;
};

/// In the order in which cases are written.
std::vector<Axis> worldAxes();

inline const Keys indoorPlace{{"scene", R"("hall")"}};
inline const Keys outdoorPlace{{"scene", R"("lake")"}};
/// For what is too fine to show in a sketch.
inline const Keys largeSize{{"size", R"("640x360")"}};
/// Scenes with what the usual two lack.
inline const std::vector<Situation> rareSights{{"hands", {{"scene", R"("tavern")"}}},
                                               {"black-and-white", {{"scene", R"("contrast")"}}}};
/// Neither side halves evenly, and its shape is not 16:9.
inline const Keys oddSize{{"size", R"("301x199")"}};

} // namespace harness
