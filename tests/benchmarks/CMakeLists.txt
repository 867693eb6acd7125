# Built with the tests so that they keep compiling, and never run by them.
file(GLOB benchmarks CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE caudal_app)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
endforeach()
