# The module of the npm package.
foreach(name package package-relaxed)
  add_module(${name} module)
endforeach()
add_custom_target(npm_modules DEPENDS package package-relaxed)

# For the licence notices that build.js writes.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/package-sources.txt
     CONTENT "${TENGEN_SOURCES}\n${EMSCRIPTEN_ROOT_PATH}\n")
