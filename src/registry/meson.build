registry_source = files('registry.c')
core_sources += registry_source
