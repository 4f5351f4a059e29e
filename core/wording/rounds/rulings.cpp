#include "core/wording/rounds/rulings.h"

#include "core/config/settings.h"
#include "core/wording/names.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

class RulingText {
    Q_DECLARE_TR_FUNCTIONS(RulingText)

public:
    RulingText(const RoundTrace& round, const Ruling& ruling)
        : m_round(round),
          m_ruling(ruling),
          m_words(round),
          m_queue(m_words.queue(ruling.queue, ruling.partition)),
          m_user(inOneLine(ruling.user)),
          m_size(m_words.amount(ruling.size)),
          m_amount(m_words.amount(ruling.amount)),
          m_limit(m_words.amount(ruling.limit))
    {
    }

    [[nodiscard]] QString sentence() const
    {
        const RoundReason reason = m_ruling.reason;
        if (reason < RoundReason::Protected) {
            return ofDemand();
        }
        if (reason < RoundReason::TargetMet) {
            return ofQueue();
        }
        if (reason < RoundReason::ReservationTooYoung) {
            return ofContainer();
        }
        return reason < RoundReason::InsideOff ? ofReservation() : ofInside();
    }

private:
    [[nodiscard]] QString ofDemand() const
    {
        switch (m_ruling.reason) {
        case RoundReason::MonitorOff:
            return tr("The scheduler's monitor is off, so no round runs and nothing is ever preempted.");
        case RoundReason::ObserveOnly:
            return tr("The policy only observes: it chooses containers, but never warns or kills them.");
        case RoundReason::NoDemand:
            return tr("No application asks for anything, so nothing needs to be freed.");
        case RoundReason::RoomIsFree:
            return tr("%1 is due %2 more, and the %3 that is free goes to it without preemption.")
                .arg(m_queue, m_size, m_amount);
        case RoundReason::HeldByMasterLimit:
            return m_user.isEmpty()
                       ? tr("The round counts no demand for %Ln application(s) in %1, because masters hold "
                            "%2 of the master limit of %3 and the next needs %4.",
                            nullptr, count())
                             .arg(m_queue, m_amount, m_limit, m_size)
                       : tr("The round counts no demand for %Ln application(s) in %1, because the masters "
                            "of %2 hold %3 of that user's limit of %4 and the next needs %5.",
                            nullptr, count())
                             .arg(m_queue, m_user, m_amount, m_limit, m_size);
        case RoundReason::HeldByParallelLimit:
            return tr("The round counts no demand for %Ln application(s) in %1, because of max-parallel-apps.", nullptr,
                      count())
                .arg(m_queue);
        case RoundReason::TrimmedByUserLimit:
            return tr("%1 asks for %2 in %3, but holds %4 against a user limit of %5, so %6 counts as demand.")
                .arg(m_user, m_size, m_queue, m_amount, m_limit,
                     m_words.amount(minPerType(m_ruling.size, atLeastZero(m_ruling.limit - m_ruling.amount))));
        case RoundReason::AlreadyReserved:
            return tr("%1 asks for %2, but what it has reserved counts as served, which leaves a demand of %3.")
                .arg(m_queue, m_size, m_amount);
        case RoundReason::OtherPartition:
            return tr("%1 asks for %2 on %3, but the %4 that it uses is booked to %5, and a round treats the two "
                      "apart.")
                .arg(m_words.queue(m_ruling.queue), m_size, m_words.partition(m_ruling.partition), m_amount,
                     m_words.partition(m_ruling.otherPartition));
        case RoundReason::AskerAtGuarantee:
            return tr("%1 asks for %2 more, but its ideal share of %3 has reached its guarantee of %4, and nothing is "
                      "taken to lift it further.")
                .arg(m_queue, m_size, m_amount, m_limit);
        case RoundReason::AskerAtMaximum:
            return tr("%1 asks for %2 more, but its ideal share of %3 has reached its maximum of %4.")
                .arg(m_queue, m_size, m_amount, m_limit);
        case RoundReason::ParentPoolTooSmall:
            return tr("%1 is due only %2, less than its guarantee, because %3 has just %4 to share and %5 is "
                      "untouchable in protected queues.")
                .arg(m_queue, m_amount, m_words.queue(m_ruling.otherQueue), m_limit, m_size);
        default:
            return {};
        }
    }

    [[nodiscard]] QString ofQueue() const
    {
        switch (m_ruling.reason) {
        case RoundReason::Protected:
            return tr("%1 holds %2 over its guarantee of %3, but its preemption is disabled.")
                .arg(m_queue, m_amount, m_limit);
        case RoundReason::WithinGuarantee:
            return tr("%1 holds %2, within its guarantee of %3.").arg(m_queue, m_amount, m_limit);
        case RoundReason::WithinIdeal:
            return tr("%1 holds %2, within the %3 that it may keep.").arg(m_queue, m_amount, m_limit);
        case RoundReason::EnoughKillable:
            return tr("%1 holds %2 and may keep %3, but %4 of it is already killable.")
                .arg(m_queue, m_amount, m_limit, m_size);
        case RoundReason::DeadZone:
            return tr("%1 holds %2, over its guarantee of %3 but inside the dead zone, which ends at %4.")
                .arg(m_queue, m_amount, m_size, m_limit);
        case RoundReason::RoundedToNothing:
            return tr("%1 holds %2 too much, but scaled by %3 to %4 and then paced by %5, that rounds to nothing.")
                .arg(m_queue, m_size, RoundWords::number(m_ruling.value), m_amount,
                     RoundWords::number(m_round.settings->preemption.damping));
        default:
            return {};
        }
    }

    [[nodiscard]] QString ofContainer() const
    {
        switch (m_ruling.reason) {
        case RoundReason::TargetMet:
            return tr("The target of %1 for %2 is met, so %3 and all after it are spared.")
                .arg(m_limit, m_queue, container());
        case RoundReason::OverBudgetLeft:
            return tr("At %1, %2 is larger than the %3 left of this round's budget.").arg(m_size, container(), m_limit);
        case RoundReason::OverWholeBudget:
            return tr("At %1, %2 is larger than a round's whole budget of %3, so it can never be taken.")
                .arg(m_size, container(), m_limit);
        case RoundReason::NoTargetOnPartition:
            return tr("Nothing is asked of %1 on %2, where %3 runs.")
                .arg(m_words.queue(m_ruling.queue), m_words.partition(m_ruling.partition), container());
        case RoundReason::TypeNotOver:
            if (!m_ruling.container) {
                return tr("%1 holds %2 against a user limit of %3. That leaves %4 to share inside %5, which is not "
                          "above 0 in "
                          "every resource type, so conservative-drf gives %6 no share.")
                    .arg(m_user, m_amount, m_size, everyType(m_ruling.limit), m_queue, application());
            }
            return tr("The target of %1 is not above 0 in every resource type, so conservative-drf spares %2.")
                .arg(everyType(m_ruling.limit), container());
        case RoundReason::FreesNoWantedType:
            return tr("The open target is %1, and %2 with its %3 would free none of that.")
                .arg(everyType(m_ruling.limit), container(), everyType(m_ruling.size));
        case RoundReason::AlreadyPicked:
            return tr("The selector “%1” has already chosen %2 in this round.")
                .arg(RoundWords::selector(static_cast<Selector>(count())), container());
        case RoundReason::AlreadyKillable:
            return tr("An earlier round made %1 killable, so it is not chosen again.").arg(container());
        case RoundReason::MasterNever:
            return tr("This selector never takes a master, so it passes over %1.").arg(container());
        case RoundReason::MasterSetAside:
            return tr("As a master, %1 is set aside until all other containers of %2 have been tried.")
                .arg(container(), m_queue);
        case RoundReason::MasterWithinShare:
            return tr("The masters left in %1 hold %2, within the %3 kept for them, so %4 is spared.")
                .arg(m_queue, m_amount, m_limit, container());
        case RoundReason::StillWaiting:
            return tr("The round chooses %1, which was warned %2 ago and may be killed only after %3.")
                .arg(container(), duration(m_ruling.value), duration(m_ruling.valueLimit));
        case RoundReason::Forgotten:
            return tr("The warning that %1 got %2 ago is forgotten, because a warning is kept for only %3.")
                .arg(container(), duration(m_ruling.value), duration(m_ruling.valueLimit));
        default:
            return {};
        }
    }

    [[nodiscard]] QString ofReservation() const
    {
        switch (m_ruling.reason) {
        case RoundReason::ReservationTooYoung:
            return tr("The reservation of %1 on %2 is %3 old, and room is made for it only after %4.")
                .arg(application(), node(), duration(m_ruling.value), duration(m_ruling.valueLimit));
        case RoundReason::ReserverSatisfied:
            return tr("%1 has reserved %2, but with %3 it already has its guarantee of %4.")
                .arg(m_queue, node(), m_amount, m_limit);
        case RoundReason::NotOutranked:
            return m_ruling.otherQueue == rootQueue
                       ? tr("%1 has reserved %2, but its priority is above that of no other queue.")
                             .arg(m_queue, node())
                       : tr("%1 with priority %2 does not outrank %3 with priority %4, so %5 stays.")
                             .arg(m_words.queue(m_ruling.otherQueue), RoundWords::number(m_ruling.valueLimit), m_queue,
                                  RoundWords::number(m_ruling.value), container());
        case RoundReason::OverQuota:
            return tr("At %1, %2 is larger than the %3 that may still be taken from %4.")
                .arg(m_size, container(), m_limit, m_queue);
        case RoundReason::FitsAlready:
            return tr("The reservation of %1 for %2 on %3 fits once what is free, killable or chosen there is counted.")
                .arg(application(), m_size, node());
        case RoundReason::NodeNotCleared:
            return tr("The reservation of %1 for %2 on %3 would still lack %4 with all that may be taken there, so "
                      "nothing is.")
                .arg(application(), m_size, node(), m_limit);
        default:
            return {};
        }
    }

    [[nodiscard]] QString ofInside() const
    {
        switch (m_ruling.reason) {
        case RoundReason::InsideOff:
            return count() == 0
                       ? tr("Preemption inside queues is off, so the applications of %1 take nothing from each other.")
                             .arg(m_queue)
                       : tr("Preemption inside %1 is disabled for that queue.").arg(m_queue);
        case RoundReason::NotWanting:
            return tr("With an ideal share of %1 against %2 used and pending, %3 does not count as wanting, so its "
                      "applications are not compared.")
                .arg(m_amount, m_limit, m_queue);
        case RoundReason::TooEmpty:
            return tr("%1 uses %2 of its guarantee, and its applications are compared only from %3.")
                .arg(m_queue, formatPercent(m_ruling.value), formatPercent(m_ruling.valueLimit));
        case RoundReason::OneApplication:
            return tr("%1 has a single application, so there is nobody inside it to take from.").arg(m_queue);
        case RoundReason::ApplicationWithinIdeal:
            return tr("%1 holds %2 beside its master, within its ideal of %3 and a margin of %4.")
                .arg(application(), m_amount, m_limit, m_size);
        case RoundReason::CapUsedUp:
            return tr("%1 could spare %2, but the cap of %3 for one round inside %4 is used up.")
                .arg(application(), m_amount, m_limit, m_queue);
        case RoundReason::SameUserPriority:
            return tr("%1 belongs to %2, as does the application that asks, and its priority of %3 is not below that "
                      "one's %4.")
                .arg(application(), m_user, RoundWords::number(m_ruling.value),
                     RoundWords::number(m_ruling.valueLimit));
        case RoundReason::UserNotOver:
            return tr("%1 holds %2, not over the user limit of %3, so %4 gives nothing to other users.")
                .arg(m_user, m_amount, m_limit, application());
        case RoundReason::UserWouldFall:
            return tr("Without the %1 of %2, %3 would fall from %4 to the user limit of %5 or below.")
                .arg(m_size, container(), m_user, m_amount, m_limit);
        default:
            return {};
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_ruling.value); }
    [[nodiscard]] QString container() const { return m_words.container(*m_ruling.container); }
    [[nodiscard]] QString application() const { return m_words.application(*m_ruling.application); }
    [[nodiscard]] QString node() const { return m_words.node(*m_ruling.node); }
    [[nodiscard]] QString everyType(const Resource& resource) const
    {
        return formatResource(resource, m_round.settings->start.types);
    }
    static QString duration(double milliseconds) { return formatDuration(Millis(std::llround(milliseconds))); }

    const RoundTrace& m_round;
    const Ruling& m_ruling;
    RoundWords m_words;
    QString m_queue;
    QString m_user;
    QString m_size;
    QString m_amount;
    QString m_limit;
};

} // namespace

QString describe(RoundReason reason)
{
    constexpr std::array labels{
        QT_TRANSLATE_NOOP("RoundReason", "Taken"),
        QT_TRANSLATE_NOOP("RoundReason", "Preemption is off"),
        QT_TRANSLATE_NOOP("RoundReason", "Only observing"),
        QT_TRANSLATE_NOOP("RoundReason", "Nobody asks"),
        QT_TRANSLATE_NOOP("RoundReason", "Room is free"),
        QT_TRANSLATE_NOOP("RoundReason", "Held by the master limit"),
        QT_TRANSLATE_NOOP("RoundReason", "Held by max-parallel-apps"),
        QT_TRANSLATE_NOOP("RoundReason", "Trimmed by the user limit"),
        QT_TRANSLATE_NOOP("RoundReason", "Already reserved"),
        QT_TRANSLATE_NOOP("RoundReason", "Booked to another partition"),
        QT_TRANSLATE_NOOP("RoundReason", "The asker has its guarantee"),
        QT_TRANSLATE_NOOP("RoundReason", "The asker is at its maximum"),
        QT_TRANSLATE_NOOP("RoundReason", "Too little to share"),
        QT_TRANSLATE_NOOP("RoundReason", "The queue is protected"),
        QT_TRANSLATE_NOOP("RoundReason", "Within its guarantee"),
        QT_TRANSLATE_NOOP("RoundReason", "Within its ideal share"),
        QT_TRANSLATE_NOOP("RoundReason", "Enough is killable"),
        QT_TRANSLATE_NOOP("RoundReason", "In the dead zone"),
        QT_TRANSLATE_NOOP("RoundReason", "Rounded to nothing"),
        QT_TRANSLATE_NOOP("RoundReason", "The target is met"),
        QT_TRANSLATE_NOOP("RoundReason", "Over the budget left"),
        QT_TRANSLATE_NOOP("RoundReason", "Larger than a round's budget"),
        QT_TRANSLATE_NOOP("RoundReason", "No target on its partition"),
        QT_TRANSLATE_NOOP("RoundReason", "One type is not over"),
        QT_TRANSLATE_NOOP("RoundReason", "Frees no wanted type"),
        QT_TRANSLATE_NOOP("RoundReason", "Already chosen"),
        QT_TRANSLATE_NOOP("RoundReason", "Already killable"),
        QT_TRANSLATE_NOOP("RoundReason", "A master"),
        QT_TRANSLATE_NOOP("RoundReason", "A master, set aside"),
        QT_TRANSLATE_NOOP("RoundReason", "A master within the kept share"),
        QT_TRANSLATE_NOOP("RoundReason", "Warned, still waiting"),
        QT_TRANSLATE_NOOP("RoundReason", "The warning has lapsed"),
        QT_TRANSLATE_NOOP("RoundReason", "The reservation is too young"),
        QT_TRANSLATE_NOOP("RoundReason", "The reserving queue has its guarantee"),
        QT_TRANSLATE_NOOP("RoundReason", "Not outranked"),
        QT_TRANSLATE_NOOP("RoundReason", "Over its queue's quota"),
        QT_TRANSLATE_NOOP("RoundReason", "The reservation fits already"),
        QT_TRANSLATE_NOOP("RoundReason", "The node cannot be cleared"),
        QT_TRANSLATE_NOOP("RoundReason", "Off inside queues"),
        QT_TRANSLATE_NOOP("RoundReason", "The queue does not count as wanting"),
        QT_TRANSLATE_NOOP("RoundReason", "The queue is too empty"),
        QT_TRANSLATE_NOOP("RoundReason", "Only one application"),
        QT_TRANSLATE_NOOP("RoundReason", "The application is within its ideal"),
        QT_TRANSLATE_NOOP("RoundReason", "The queue's cap is used up"),
        QT_TRANSLATE_NOOP("RoundReason", "Same user, no lower priority"),
        QT_TRANSLATE_NOOP("RoundReason", "The user is not over the limit"),
        QT_TRANSLATE_NOOP("RoundReason", "The user would fall to the limit"),
    };
    static_assert(labels.size() == indexOf(RoundReason::UserWouldFall) + 1);
    return QCoreApplication::translate("RoundReason", labels.at(indexOf(reason)));
}

QString describe(trace::Deed deed)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Deed", "warned"),    QT_TRANSLATE_NOOP("Deed", "left waiting"),
                                QT_TRANSLATE_NOOP("Deed", "killed"),    QT_TRANSLATE_NOOP("Deed", "made killable"),
                                QT_TRANSLATE_NOOP("Deed", "cancelled"), QT_TRANSLATE_NOOP("Deed", "moved"),
                                QT_TRANSLATE_NOOP("Deed", "spared")};
    return QCoreApplication::translate("Deed", labels.at(indexOf(deed)));
}

QString describeRuling(const RoundTrace& round, const Ruling& ruling)
{
    return RulingText(round, ruling).sentence();
}

} // namespace yarnscope
