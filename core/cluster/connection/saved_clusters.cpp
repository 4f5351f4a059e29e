#include "core/cluster/connection/saved_clusters.h"

#include "core/cluster/connection/address.h"
#include "core/formats/text_file.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>

#include <algorithm>

namespace yarnscope {

namespace {

constexpr int savedClustersVersion = 1;
constexpr QLatin1StringView savedClustersFormat("yarnscope-clusters");

constexpr std::array<std::pair<const char*, std::vector<std::string> ClusterProfile::*>, 2> profileLists{{
    {"addresses", &ClusterProfile::addresses},
    {"configurations", &ClusterProfile::configurations},
}};

QString savedKeyOf(const ProfileField& field)
{
    return QString::fromLatin1(field.option).mid(2);
}

/// A budget may be written as a number.
std::optional<std::string> savedText(const QJsonValue& value)
{
    if (value.isDouble()) {
        return QString::number(value.toDouble()).toStdString();
    }
    return value.isString() || value.isUndefined() ? std::optional(value.toString().toStdString()) : std::nullopt;
}

Result<ClusterProfile> profileFromJson(const QJsonObject& object, const std::string& file)
{
    ClusterProfile profile{.name = object[u"name"].toString().toStdString()};
    if (profile.name.empty()) {
        return failure({.file = file}, phrase("SavedClusters", "A cluster has no name."));
    }
    const auto wrong = [&](const QString& key) {
        return failure({.file = file}, phrase("SavedClusters", "“%1” of the cluster “%2” has the wrong type.")
                                           .arg(key.toStdString())
                                           .arg(profile.name));
    };
    for (const auto& [key, member] : profileLists) {
        const QJsonValue list = object[QLatin1StringView(key)];
        if (!list.isArray() && !list.isUndefined()) {
            return wrong(QLatin1StringView(key));
        }
        for (const auto& item : list.toArray()) {
            if (!item.isString()) {
                return wrong(QLatin1StringView(key));
            }
            (profile.*member).push_back(item.toString().toStdString());
        }
    }
    for (const ProfileField& field : profileFields) {
        const std::optional<std::string> text = savedText(object[savedKeyOf(field)]);
        if (!text) {
            return wrong(savedKeyOf(field));
        }
        profile.*field.member = *text;
    }
    return profile;
}

QJsonObject profileToJson(const ClusterProfile& profile)
{
    QJsonObject object{{QStringLiteral("name"), QString::fromStdString(profile.name)}};
    for (const auto& [key, member] : profileLists) {
        QJsonArray list;
        for (const std::string& item : profile.*member) {
            list.append(QString::fromStdString(item));
        }
        if (!list.isEmpty()) {
            object[QLatin1StringView(key)] = list;
        }
    }
    for (const ProfileField& field : profileFields) {
        if (!(profile.*field.member).empty()) {
            object[savedKeyOf(field)] = QString::fromStdString(profile.*field.member);
        }
    }
    return object;
}

Result<QJsonArray> savedClusterList(const std::string& text, const std::string& file)
{
    QJsonParseError error{};
    const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(text), &error).object();
    if (error.error != QJsonParseError::NoError) {
        return failure({.file = file, .line = lineAt(text, error.offset)},
                       phrase("SavedClusters", "This is not valid JSON: %1.").arg(error.errorString().toStdString()));
    }
    const int version = root[u"version"].toInt();
    if (root[u"format"].toString() != savedClustersFormat || version < 1 || !root[u"clusters"].isArray()) {
        return failure({.file = file}, phrase("SavedClusters", "This is not a file of saved clusters."));
    }
    if (version > savedClustersVersion) {
        return failure({.file = file},
                       phrase("SavedClusters", "A newer yarnscope wrote this file, as version %1. This one reads %2.")
                           .arg(version)
                           .arg(savedClustersVersion));
    }
    return root[u"clusters"].toArray();
}

Result<> writeSavedClusters(const std::string& file, const std::vector<ClusterProfile>& profiles)
{
    QJsonArray list;
    for (const ClusterProfile& profile : profiles) {
        list.append(profileToJson(profile));
    }
    const QJsonObject root{{QStringLiteral("format"), savedClustersFormat},
                           {QStringLiteral("version"), savedClustersVersion},
                           {QStringLiteral("clusters"), list}};
    QSaveFile output(QString::fromStdString(file));
    QDir().mkpath(QFileInfo(output.fileName()).path());
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!output.open(QIODevice::WriteOnly) || output.write(QJsonDocument(root).toJson()) < 0 || !output.flush() ||
        !output.commit()) {
        return failure({.file = file},
                       phrase("SavedClusters", "It cannot be written: %1.").arg(output.errorString().toStdString()));
    }
    return {};
}

Result<> checkIsSavable(const ClusterProfile& profile)
{
    if (profile.name.empty() || isUrl(profile.name)) {
        return failure({.file = "--save"},
                       phrase("SavedClusters", "A saved cluster needs a name that is not an address."));
    }
    std::vector<std::string> addresses = profile.addresses;
    addresses.insert(addresses.end(), {profile.timeline, profile.jmx, profile.proxy});
    if (std::ranges::any_of(addresses, holdsPassword)) {
        return failure({.file = "--save"},
                       phrase("SavedClusters", "An address holds a password, which is never saved."));
    }
    return {};
}

void makeAbsolute(std::string& path)
{
    if (!path.empty()) {
        path = QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
    }
}

} // namespace

std::string savedClustersFile()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation))
        .filePath(QStringLiteral("yarnscope/clusters.json"))
        .toStdString();
}

Result<std::vector<ClusterProfile>> readSavedClusters(const std::string& file)
{
    std::vector<ClusterProfile> profiles;
    if (!QFileInfo::exists(QString::fromStdString(file))) {
        return profiles;
    }
    const auto list =
        readTextFile(file).and_then([&](const std::string& text) { return savedClusterList(text, file); });
    if (!list) {
        return failure(list.error());
    }
    for (const auto& entry : *list) {
        Result<ClusterProfile> profile = profileFromJson(entry.toObject(), file);
        if (!profile) {
            return failure(profile.error());
        }
        profiles.push_back(std::move(*profile));
    }
    std::ranges::stable_sort(profiles, {}, &ClusterProfile::name);
    return profiles;
}

Result<> saveCluster(const std::string& file, ClusterProfile profile)
{
    profile.name = std::string(trimmed(profile.name));
    makeAbsolute(profile.caFile);
    std::ranges::for_each(profile.configurations, makeAbsolute);
    return checkIsSavable(profile)
        .and_then([&] { return readSavedClusters(file); })
        .and_then([&](std::vector<ClusterProfile> profiles) {
            std::erase_if(profiles, [&](const ClusterProfile& other) { return other.name == profile.name; });
            profiles.push_back(profile);
            return writeSavedClusters(file, profiles);
        });
}

Result<> forgetCluster(const std::string& file, const std::string& name)
{
    return readSavedClusters(file).and_then([&](std::vector<ClusterProfile> profiles) -> Result<> {
        if (std::erase_if(profiles, [&](const ClusterProfile& other) { return other.name == name; }) == 0) {
            return failure({.file = file}, phrase("SavedClusters", "No cluster is saved as “%1”.").arg(name));
        }
        return writeSavedClusters(file, profiles);
    });
}

} // namespace yarnscope
