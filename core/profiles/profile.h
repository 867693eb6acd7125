#pragma once

#include <any>

#include "core/base/arguments.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/finding.h"
#include "core/runner/runner.h"

namespace caudal {

struct Profile;

/// Every kind of test, in the order in which they are offered. The first is the default.
std::span<const Profile* const> allProfiles();
/// Null for an unknown code.
const Profile* findProfile(const QString& code);

/// A test as the user asked for it.
struct TestRequest : TestSettings {
    const Profile* profile = allProfiles().front();
    std::any options;  ///< Of the type that the profile's module declares; empty for its defaults.

    template <class Own>
    Own optionsAs() const {
        return options.has_value() ? std::any_cast<Own>(options) : Own();
    }
    bool writesNothing() const;
};

struct ProfileWords {
    QString name;      ///< "Quick test".
    QString question;  ///< What the user wants to know: "How fast is this drive?"
    QString description;
};

/// What a step is called and why it matters, while it measures and while it is prepared. An empty text gets a default.
struct StepWords {
    QString title;
    QString meaning;
    QString preparingTitle;
    QString preparingMeaning;
};

/// One kind of test. Its module fills in the first four members, and whichever of the others it needs.
struct Profile {
    enum class Topic { Drive, Work, AiWork };

    const char* code;
    ProfileWords (*words)();
    /// The steps and the default write limit. Throws a usage Failure if the profile's own options are wrong.
    Plan (*plan)(const TestRequest&);
    const char* icon;  ///< The name of a line icon.

    Topic topic = Topic::Drive;
    bool advanced = false;       ///< The window folds it away until the user asks.
    bool readsFolder = false;    ///< It only reads the user's folder, and has no scratch file.
    bool hasOwnCommand = false;  ///< It is started as `caudal CODE`, and not through `--profile`.
    /// The window offers a variant under this profile's name, and runs it on the drives that it `suits`.
    const Profile* variantOf = nullptr;
    bool (*suits)(const Drive&) = nullptr;

    /// Its own command-line options, and how they become TestRequest::options.
    Options (*options)() = nullptr;
    void (*readOptions)(const Arguments&, TestRequest&) = nullptr;

    /// Empty for a purpose that is not this profile's.
    std::optional<StepWords> (*stepWords)(const Workload&, Purpose) = nullptr;
    std::vector<const ChartType*> charts;
    // An imported run has no profile, so these two are asked of every run and go by its tests.
    /// Empty for a run that it has nothing to say about.
    std::optional<std::vector<Answer>> (*answers)(const Run&, Bytes dataset) = nullptr;
    void (*addFindings)(const Run&, std::vector<Finding>&) = nullptr;

    /// Adds to a finished run what earlier runs predicted for it.
    void (*addPrediction)(Run&, std::span<const Run> library) = nullptr;

    const Profile& offeredAs() const { return variantOf != nullptr ? *variantOf : *this; }
};

/// The variant of `profile` that suits all of these drives, or else `profile` itself.
const Profile& variantFor(const Profile& profile, std::span<const Drive> drives);
/// The name under which the window offers the test with this code. Advice takes the name from here.
QString testName(const char* code);

/// Touches no drive. Throws a usage Failure for a request that is absurd or contradicts itself.
Plan planFor(const TestRequest& request);

/// Adds what each kind of test has to say about the run.
void addProfileFindings(const Run& run, std::vector<Finding>& findings);

}  // namespace caudal
