#pragma once

#include <QProcess>

#include "core/base/json.h"

namespace caudal {

struct Finished {
    int status = -1;
    QByteArray out;
    QByteArray err;

    Json json() const { return Json::parse(out.toStdString(), nullptr, false); }
};

/// Starts the built program, with no display of any kind.
void startCaudal(QProcess& process, const QStringList& arguments);
Finished caudalWith(const QStringList& arguments, const QByteArray& input = {});

}  // namespace caudal
