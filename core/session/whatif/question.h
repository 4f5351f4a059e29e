#pragma once

#include "core/analysis/waits/wait_fixes.h"
#include "core/analysis/whatif/comparison.h"

namespace yarnscope::whatif {

/// A what-if as the user typed it, in the window or on the command line. Empty means not given.
///
/// An error's origin names the part to blame: its option, followed by the key or the field if it has several.
struct Question {
    struct Setting {
        std::string key;
        /// Empty unsets the key.
        std::string value;
        /// The value is a list to try in turn.
        bool varied = false;

        [[nodiscard]] Origin origin() const;
        friend bool operator==(const Setting&, const Setting&) = default;
    };

    /// By the names in applicationFields.
    using Application = std::map<std::string, std::string>;

    std::string from;
    std::string seed;
    std::string seeds;
    /// Files whose settings replace those in force.
    std::vector<std::string> configurations;
    std::vector<Setting> settings;
    /// COUNTxMEMORY,VCORES, perhaps followed by @PARTITION.
    std::string addedNodes;
    /// A count, or names with commas between them.
    std::string removedNodes;
    std::vector<Application> applications;

    friend bool operator==(const Question&, const Question&) = default;
};

/// The what-if of a fix; none if it changes no setting and adds no node.
std::optional<Question> questionOf(const Remedy& remedy, const ResourceTypes& types);

/// From KEY=VALUE and KEY=A,B,C.
Result<std::vector<Question::Setting>> parseSettings(const std::vector<std::string>& set,
                                                     const std::vector<std::string>& varied);

struct ApplicationField {
    const char* name;
    /// Empty if it must be given.
    const char* usual;
};

inline constexpr std::array applicationFields{ApplicationField{"queue", ""},       ApplicationField{"tasks", "20"},
                                              ApplicationField{"memory", "4 GiB"}, ApplicationField{"vcores", "1"},
                                              ApplicationField{"duration", "2m"},  ApplicationField{"name", "added"},
                                              ApplicationField{"user", "someone"}, ApplicationField{"master", "2 GiB"}};

Origin originOfApplicationField(const std::string& field);
/// From "queue=adhoc,tasks=20".
Result<Question::Application> parseApplication(const std::string& text);

/// `recorded` is the run's, as far as it is known.
Result<ForkChoice> forkChoiceOf(const Question& question, TimeRange recorded);

/// Checks the question's changes against the fork, and runs baseline and variants.
Result<Comparison> answer(const Question& question, const Study& study, const CompareOptions& options);

} // namespace yarnscope::whatif
