store_sources += files()
