#pragma once

#include <QString>

#include <exception>

namespace caudal {

/// An error for the user: a stable code for scripts, and a translated message that says what, where and what to do.
class Failure : public std::exception {
public:
    Failure(const char* code, QString message) : code_(code), message_(std::move(message)) {}
    static Failure usage(QString message) { return {"usage", std::move(message)}; }

    const char* what() const noexcept override { return code_; }
    QString code() const { return code_; }
    const QString& message() const { return message_; }
    bool isUsage() const { return code() == "usage"; }

private:
    const char* code_;
    QString message_;
};

/// The cause behind an errno, in the user's language.
QString systemCause(int error);

}  // namespace caudal
