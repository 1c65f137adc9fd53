# More would mostly lengthen the build. No folder may have less: the linker keeps the first copy of a template that it
# meets, so one unoptimised folder slows the strings of all the others.
add_compile_options($<$<CONFIG:Release>:-O1>)

# A folder includes only from those before it.
foreach(folder system game materials play setup cli)
    add_subdirectory(${folder})
endforeach()
