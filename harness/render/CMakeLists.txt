if(TARGET mirrorwind_chain)
    mirrorwind_library(render mirrorwind_scene mirrorwind_chain)
endif()
