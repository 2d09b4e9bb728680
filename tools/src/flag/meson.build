staff_sources += files('flag.cpp')
