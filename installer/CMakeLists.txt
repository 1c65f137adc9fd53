# Most of each file's build would go to <filesystem>, so a folder is compiled as one. -O3 would only make it longer.
add_compile_options($<$<CONFIG:Release>:-O1>)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A folder includes only from those before it.
foreach(folder system game play setup cli)
    add_subdirectory(${folder})
endforeach()
