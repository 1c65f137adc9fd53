find_package(nlohmann_json REQUIRED)

mirrorwind_library(coverage mirrorwind_suite)
target_link_libraries(mirrorwind_coverage PRIVATE nlohmann_json::nlohmann_json)
mirrorwind_embed(mirrorwind_coverage starter starter/suite.toml starter/workflow.yml)
# This folder waits for the driver and for compare/. Optimising it would only lengthen the build.
target_compile_options(mirrorwind_coverage PRIVATE -O0)

# The workflow that `init` writes fetches the harness from where this copy came from.
execute_process(COMMAND git config --get remote.origin.url WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                OUTPUT_VARIABLE repository OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
execute_process(COMMAND git rev-parse HEAD WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                OUTPUT_VARIABLE revision OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT EXISTS "${PROJECT_SOURCE_DIR}/.git")
    set(repository "")
    set(revision "v${PROJECT_VERSION}")
elseif(NOT repository)
    set(repository "${PROJECT_SOURCE_DIR}")
endif()
# Without the user and any password, and as CI can fetch it.
string(REGEX REPLACE "^(https?|ssh)://.*@" "https://" repository "${repository}")
string(REGEX REPLACE "^[^/:]+@([^/:]+):" "https://\\1/" repository "${repository}")
set_source_files_properties(own_source.cpp PROPERTIES COMPILE_DEFINITIONS
                            "MIRRORWIND_REPOSITORY=\"${repository}\";MIRRORWIND_REVISION=\"${revision}\"")
