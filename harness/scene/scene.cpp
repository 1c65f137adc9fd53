#include "harness/scene/scene.hpp"

#include "harness/scene/model_file.hpp"
#include "harness/scene/sets/sets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

namespace harness {
namespace {

struct BuiltIn {
    const char* name;
    Scene (*make)();
};

constexpr std::array builtIns{
    BuiltIn{"sphere", makeSphere},
    BuiltIn{"hall", makeHall},
    BuiltIn{"rolling", makeRolling},
    BuiltIn{"lake", makeLake},
    BuiltIn{"street", makeStreet},
    BuiltIn{"tavern", makeTavern},
    BuiltIn{"contrast", makeContrast},
    BuiltIn{"bedroom", makeBedroom},
    BuiltIn{"lane", makeLane},
    BuiltIn{"harbour", makeHarbour},
    BuiltIn{"still_life", makeStillLife},
    BuiltIn{"plain_hall", makePlainHall},
    BuiltIn{"plain_rolling", makePlainRolling},
    BuiltIn{"plain_lake", makePlainLake},
};

} // namespace

void Scene::add(Mesh mesh, const Paint& paint, const Placement& placement, const Motion& motion) {
    props.push_back({std::move(mesh), paint, placement, motion});
}

void Scene::addLight(const Vec3& position, const Vec3& colour, float radius) {
    environment.lights.push_back({{position.x(), position.y(), position.z()},
                                  {colour.x(), colour.y(), colour.z()},
                                  {0.6F, 1.6F / radius, 2.8F / (radius * radius)},
                                  radius});
}

Mesh posed(const Prop& prop, double seconds) {
    return placed(prop.mesh, prop.motion ? prop.placement * prop.motion(seconds) : prop.placement);
}

std::vector<std::string> sceneNames() {
    std::vector<std::string> names(builtIns.size());
    std::ranges::transform(builtIns, names.begin(), &BuiltIn::name);
    return names;
}

Scene loadScene(const std::string& name, const Conditions& conditions) {
    const auto* builtIn = std::ranges::find(builtIns, name, &BuiltIn::name);
    if (builtIn == builtIns.end() && !std::filesystem::is_regular_file(name))
        throw std::runtime_error(fmt::format("'{}' is neither a model file nor one of the built-in scenes: {}", name,
                                             fmt::join(sceneNames(), ", ")));
    Scene scene = builtIn == builtIns.end() ? readModelFile(name, conditions) : builtIn->make();
    scene.environment = applyConditions(scene.environment, conditions);
    return scene;
}

} // namespace harness
