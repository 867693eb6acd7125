#include "core/base/failure.h"

#include <cerrno>

#include "core/base/text.h"

namespace caudal {

QString systemCause(int error) {
    switch (error) {
    case ENOENT: return Text::tr("it does not exist");
    case ENOTDIR: return Text::tr("part of the path is not a folder");
    case EISDIR: return Text::tr("it is a folder");
    case EACCES:
    case EPERM: return Text::tr("permission denied");
    case EROFS: return Text::tr("the volume is read-only");
    case ENOSPC:
    case EDQUOT: return Text::tr("no space is left");
    case EIO: return Text::tr("input/output error");
    default: return qt_error_string(error);
    }
}

}  // namespace caudal
