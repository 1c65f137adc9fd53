#pragma once

#include "harness/suite/suite.hpp"

namespace harness {

/// A driver's name and release as a file's name, such as "llvmpipe-22.3". `driver` is as Renderer::driver gives it.
std::string driverKey(std::string_view driver);

/// Where this driver's picture of the case is kept.
std::filesystem::path ownReference(const Case& subject, std::string_view driver);

/// Every driver's reference for a case that is `perDriver`, in the order of their names.
std::vector<std::filesystem::path> driverReferences(const Case& subject);

} // namespace harness
