# The tool waits for files, so -O3 would only lengthen the build.
add_compile_options($<$<CONFIG:Release>:-O1>)

# A folder includes only from those before it.
foreach(folder system game materials play setup cli)
    add_subdirectory(${folder})
endforeach()
