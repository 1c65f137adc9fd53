mirrorwind_library(installer_system mirrorwind_omwfx "$<$<PLATFORM_ID:Windows>:ole32;uuid>")
