mirrorwind_tests(gl mirrorwind_gl)
