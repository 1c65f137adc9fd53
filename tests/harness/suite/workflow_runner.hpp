#pragma once

#include "tests/harness/suite/project.hpp"

#include <yaml-cpp/yaml.h>

#include <regex>

namespace harness {

/// Runs a workflow's shell steps as GitHub does, each time on a fresh machine. Folders under .runner/ stand for the
/// cache and the artifacts. It throws on any action or expression that it does not know.
class WorkflowRunner {
public:
    explicit WorkflowRunner(const Project& project) : mProject(project) {}

    /// The status is that of the first step to fail.
    Ran run(const std::filesystem::path& workspace, const std::string& file) {
        std::filesystem::remove_all(mTemp);
        std::filesystem::create_directories(mTemp);
        mValues = {{"runner.temp", mTemp}, {"'${{'", "${{"}};
        mJob = {};
        const YAML::Node workflow = YAML::LoadFile(mProject.path() / workspace / ".github/workflows" / file);
        std::string command = "cd " + forShell(workspace) + " && env GITHUB_ACTIONS=true GITHUB_WORKSPACE=\"$PWD\"";
        command += " RUNNER_TEMP=" + forShell(mTemp) + " GITHUB_OUTPUT=" + forShell(mTemp / "output");
        for (const auto& variable : workflow["env"])
            command += " " + variable.first.Scalar() + "=" + forShell(evaluated(variable.second.Scalar()));

        for (const YAML::Node& step : workflow["jobs"]["test"]["steps"]) {
            const std::string id = "steps." + step["id"].as<std::string>("");
            mValues[id + ".outcome"] = "skipped";
            if (!isDue(step["if"].as<std::string>("")))
                continue;
            mValues[id + ".outcome"] = "success";
            if (step["uses"])
                useAction(step, id);
            else
                runScript(command + " bash -e " + forShell(mProject.write(mTemp / "step", step["run"].Scalar())), id);
        }
        return mJob;
    }

private:
    static std::string forShell(const std::string& text) {
        return "'" + std::regex_replace(text, std::regex("'"), R"('\'')") + "'";
    }

    [[nodiscard]] std::string evaluated(std::string text) const {
        std::string result;
        for (std::smatch found; std::regex_search(text, found, std::regex(R"(\$\{\{ *(.*?) *\}\})"));
             text = found.suffix())
            result += found.prefix().str() + mValues.at(found[1]);
        return result + text;
    }

    bool isDue(const std::string& condition) {
        std::smatch parts;
        if (condition.empty())
            return mJob.status == 0;
        if (!std::regex_match(condition, parts, std::regex(R"((\$\{\{ !cancelled\(\) && )?(\S+) != '(\w+)'( \}\})?)")))
            throw std::runtime_error("unknown condition " + condition);
        return (parts[1].matched || mJob.status == 0) && mValues[parts[2]] != parts[3];
    }

    void runScript(const std::string& command, const std::string& id) {
        std::ifstream outputs(mProject.write(mTemp / "output", ""));
        const Ran ran = mProject.shell(command);
        mJob = {mJob.status != 0 ? mJob.status : ran.status, mJob.output + ran.output};
        for (std::string name, value; std::getline(std::getline(outputs, name, '='), value);)
            mValues[std::string(id).append(".outputs.").append(name)] = value;
    }

    void useAction(const YAML::Node& step, const std::string& id) {
        const std::string action = step["uses"].Scalar();
        const auto input = [&](const char* name) { return evaluated(step["with"][name].Scalar()); };
        const auto copy = [](const std::filesystem::path& from, const std::filesystem::path& to) {
            std::filesystem::remove_all(to);
            std::filesystem::copy(from, to, std::filesystem::copy_options::recursive);
        };
        if (action.starts_with("actions/cache/restore@")) {
            if (!exists(mStore / input("key")))
                return;
            copy(mStore / input("key"), input("path"));
            mValues[id + ".outputs.cache-hit"] = "true";
        } else if (action.starts_with("actions/cache/save@")) {
            copy(input("path"), mStore / input("key"));
        } else if (action.starts_with("actions/upload-artifact@")) {
            copy(input("path"), mStore / input("name"));
        } else if (!action.starts_with("actions/checkout@")) {
            throw std::runtime_error("unknown action " + action);
        }
    }

    const Project& mProject;
    std::filesystem::path mStore = mProject.path() / ".runner";
    std::filesystem::path mTemp = mStore / "temp";
    std::map<std::string, std::string> mValues;
    Ran mJob;
};

} // namespace harness
