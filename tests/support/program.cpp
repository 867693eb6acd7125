#include "tests/support/program.h"

namespace caudal {

void startCaudal(QProcess& process, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    process.setProcessEnvironment(environment);
    process.start(BUILD_DIR "/bin/caudal", arguments);
}

Finished caudalWith(const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    startCaudal(process, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace caudal
