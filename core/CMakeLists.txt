# The engine has no Qt, so none can creep into the timed loop.
add_library(caudal_engine STATIC)
caudal_sources(caudal_engine engine)
set_target_properties(caudal_engine PROPERTIES AUTOMOC OFF)
target_include_directories(caudal_engine PUBLIC ${PROJECT_SOURCE_DIR})
# Unoptimised, the processor would limit a data check, and the tests that run one.
target_compile_options(caudal_engine PRIVATE $<$<NOT:$<CONFIG:Release>>:-O2>)
target_link_libraries(caudal_engine PUBLIC Threads::Threads PRIVATE PkgConfig::uring)

add_library(caudal_core STATIC)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
caudal_sources(caudal_core base model platform library import import/health drive runner presentation profiles ${features})
target_link_libraries(caudal_core PUBLIC caudal_engine Qt6::Core nlohmann_json::nlohmann_json PRIVATE Qt6::DBus PkgConfig::mount PkgConfig::archive PkgConfig::zlib)
target_precompile_headers(caudal_core PRIVATE
  <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale> <QRegularExpression> <QStringList>
  <algorithm> <chrono> <cmath> <functional> <mutex> <span> <nlohmann/json.hpp>)

file(GLOB figures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.json)
qt_add_resources(caudal_core reference PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${figures})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(caudal_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update-translations
  COMMAND Qt6::lupdate -silent -no-obsolete -locations none -I . core widgets app packaging -ts translations/caudal_es.ts translations/caudal_pt_BR.ts
  COMMAND Qt6::lupdate -silent -no-obsolete -locations none -pluralonly -I . core widgets app packaging -ts translations/caudal_en.ts
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
