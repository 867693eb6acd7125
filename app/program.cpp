#include "app/program.h"

#include <QApplication>
#include <QLoggingCategory>

#include "app/cli/help.h"
#include "app/main_window.h"
#include "core/base/background.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/library/settings_migration.h"
#include "core/platform/interrupt.h"
#include "core/platform/scratch_folder.h"

namespace caudal {
namespace {

/// The few arguments that are needed before Qt starts, and so before they can be parsed in full.
struct EarlyArguments {
    QStringList words;  ///< Without the command's name.
    QString command;
    QString language;
    bool json = false;
    bool wantsWindow = true;

    EarlyArguments(int argc, char** argv) {
        for (int i = 1; i < argc; ++i) words << pathFromNative(argv[i]);
        qsizetype firstOperand = -1;
        for (qsizetype i = 0; i < words.size() && words[i] != "--"; ++i) {
            const QString& word = words[i];
            json |= word == "--json";
            wantsWindow &= word != "--help" && word != "-h" && word != "--version";
            if (word.startsWith("--lang")) {
                language = word == "--lang" ? words.value(++i) : word.section('=', 1);
            } else if (firstOperand < 0 && !word.startsWith('-')) {
                firstOperand = i;
            }
        }
        if (std::ranges::count(allCommands(), words.value(firstOperand), &Command::name) > 0)
            command = words.takeAt(firstOperand);
        wantsWindow &= command.isEmpty();
    }
};

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

std::unique_ptr<QCoreApplication> makeApplication(const EarlyArguments& early, char** argv) {
    // Qt gets no arguments, or it would take some of ours, such as --title, for its own.
    static int one = 1;
    if (early.wantsWindow && hasDisplay()) return std::make_unique<QApplication>(one, argv);
    if (!QStringList{"chart", "table", "report", "lessons"}.contains(early.command))
        return std::make_unique<QCoreApplication>(one, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Outside a desktop session, as under cron, Qt warns about a runtime folder that it never uses.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QApplication>(one, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

// pt_BR and es-MX name their languages too.
std::optional<Language> languageNamed(const QString& name) {
    return fromCode<Language>(QString(name).replace('-', '_').section('_', 0, 0));
}

ExitStatus runWindow(const QStringList& files, bool presenting) {
    for (const QString& file : files) {
        if (canonicalPath(file).isEmpty())
            throw Failure::usage(Text::tr("“%1” is neither a command nor a file.").arg(file));
    }
    if (!hasDisplay()) {
        throw Failure(
            ErrorCode::NoDisplay,
            Text::tr("There is no display to open the window on. The commands work without one: see caudal --help."));
    }
    migrateChoices();
    Session session({});
    MainWindow window(session);
    ExitStatus status = Done;
    onInterrupt(&window, [&] {
        status = Interrupted;
        window.closeWithoutAsking();
    });
    if (!files.isEmpty()) window.open(files);
    window.show();
    if (presenting) {
        window.showPage(PageId::Lessons);
        window.startPresenting();
    }
    QApplication::exec();
    Preferences::instance().flush();
    return status;
}

ExitStatus dispatch(const EarlyArguments& early) {
    const std::vector<Command> all = allCommands();
    const auto command = std::ranges::find(all, early.command, &Command::name);
    Options options = commonOptions();
    options += command != all.end() ? command->options : windowOptions();

    const Arguments arguments(early.words, options);
    if (!languageNamed(arguments.text("lang"))) arguments.choice<Language>("lang");
    if (arguments.has("version")) {
        printResult(arguments, {{"version", CAUDAL_VERSION}}, "caudal " CAUDAL_VERSION "\n");
    } else if (arguments.has("help")) {
        printOut((command == all.end() ? programHelp(all) : commandHelp(*command)).toUtf8());
    } else {
        runDetached(removeLeftovers);
        if (command == all.end()) return runWindow(arguments.operands(), arguments.has("present"));
        // A command lets that finish first, unless their drive hangs.
        waitForDetached(10s);
        checkOutputIsNoInput(*command, arguments);
        return command->run(arguments);
    }
    return Done;
}

ExitStatus report(const Failure& failure, const EarlyArguments& early) {
    printNote("caudal: " + failure.message());
    if (failure.isUsage())
        printNote(Text::tr("For help: %1").arg(QString("caudal %1 --help").arg(early.command).simplified()));
    if (early.json)
        std::fputs(
            jsonText({{"error", {{"code", failure.what()}, {"message", toJson(failure.message())}}}}).constData(),
            stdout);
    // As a shell does for a command that it cannot run.
    if (failure.code() == ErrorCode::CommandNotFound) return ExitStatus{127};
    if (failure.code() == ErrorCode::CannotRun) return ExitStatus{126};
    return failure.isUsage() ? BadUsage : Failed;
}

}  // namespace

int runProgram(int argc, char** argv) {
    surviveFileSizeLimit();
    // Qt complains of a locale that is not UTF-8, and then uses UTF-8 all the same.
    if (qEnvironmentVariableIsEmpty("LC_ALL")) qputenv("LC_CTYPE", "C.UTF-8");
    QCoreApplication::setOrganizationName("caudal");
    QCoreApplication::setApplicationName("caudal");
    QGuiApplication::setDesktopFileName("org.caudal.Caudal");
    const EarlyArguments early(argc, argv);
    const std::unique_ptr<QCoreApplication> application = makeApplication(early, argv);
    const std::optional<Language> remembered = early.wantsWindow ? rememberedLanguage() : std::nullopt;
    setLanguage(languageNamed(early.language).value_or(remembered.value_or(languageFor(QLocale::system()))));

    ExitStatus status = Failed;
    try {
        status = dispatch(early);
    } catch (...) {
        status = report(currentFailure(), early);
    }
    if (!waitForDetached(300ms)) {
        // A thread is stuck on a dead drive, and must not wake up among destroyed objects.
        std::fflush(nullptr);
        std::_Exit(status);
    }
    return status;
}

}  // namespace caudal
