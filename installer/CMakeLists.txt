# The tool waits for files, not for arithmetic, so it is built small, which is also quick to compile.
add_compile_options($<$<CONFIG:Release>:-Os>)

# A folder includes only from those before it.
foreach(folder system game play setup cli)
    add_subdirectory(${folder})
endforeach()
