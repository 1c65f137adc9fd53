find_package(OpenSceneGraph 3.6 REQUIRED COMPONENTS osgDB osgUtil osgViewer osgGA)
add_library(mirrorwind_osg INTERFACE)
target_include_directories(mirrorwind_osg SYSTEM INTERFACE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(mirrorwind_osg INTERFACE ${OPENSCENEGRAPH_LIBRARIES})

# In the order of the pipeline: a folder includes only from those before it.
foreach(folder system image workers gl world capture scene chain check render compare encodings bench suite coverage
               report cli)
    add_subdirectory(${folder})
endforeach()
