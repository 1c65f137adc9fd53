#pragma once

#include "installer/materials/survey.hpp"

// A marker is a specular map of one pixel, which the engine attaches to a mesh by its texture's name. Its red is 3 and
// its green 251, by which play/named_material.glsl knows it, and its blue is the material's number. That is 16
// more for a rule that the player or a mod has added, which holds against the mesh's environment map.
namespace installer {

/// A map has the format of its texture, and a lossy one cannot hold a marker.
bool canBeMarked(std::string_view texture);

/// An archive with a marker for each texture that has its material from a rule. Empty if there is none.
/// As one file it is quick to write and to compare, and the player's loose maps always win over it.
std::string markerArchive(const MaterialSurvey& survey);

} // namespace installer
