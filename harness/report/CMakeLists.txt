find_path(MUSTACHE_INCLUDE_DIR mustache.hpp PATH_SUFFIXES kainjow REQUIRED)

mirrorwind_library(report mirrorwind_suite)
target_include_directories(mirrorwind_report SYSTEM PRIVATE "${MUSTACHE_INCLUDE_DIR}")
target_compile_options(mirrorwind_report PRIVATE -O1)
mirrorwind_embed(mirrorwind_report report junit.xml page/head.html page/case.html page/style.css
                 page/viewer.js page/film.js page/cases.js)
