# Structs are filled in up to the last member that matters; the rest keep their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 CAUDAL_VERSION="${PROJECT_VERSION}")
if(CAUDAL_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

# Only the engine is timed, and it asks for more. Everything else builds in half the time at -O1.
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(CAUDAL_SANITIZERS)
  add_compile_options(-fsanitize=${CAUDAL_SANITIZERS} -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CAUDAL_SANITIZERS})
endif()

# Every source in the given folders.
function(caudal_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
  file(GLOB found CONFIGURE_DEPENDS ${sources} ${headers})
  set(${result} ${found} PARENT_SCOPE)
endfunction()
