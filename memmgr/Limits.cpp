#include "memmgr/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace slto::memmgr {
namespace {

std::string readText(const Twine &path) {
  const auto file = MemoryBuffer::getFileAsStream(path);
  return file ? (*file)->getBuffer().str() : "";
}

/// The number on the line that starts with `label`. There is none for "max".
std::optional<uint64_t> findNumber(StringRef text, StringRef label = "") {
  uint64_t number = 0;
  for (StringRef line : split(text, '\n'))
    if (line.consume_front(label) && !(line = line.ltrim()).consumeInteger(10, number))
      return number;
  return std::nullopt;
}

/// The folders of the process's cgroup and of those above it. Version 2 has no `controller`.
std::vector<std::string> findCgroups(StringRef root, StringRef memberships, StringRef controller) {
  const std::string mount = (root + "/sys/fs/cgroup/" + controller).str();
  std::vector<std::string> folders;
  // Each line is "ID:CONTROLLERS:PATH". In a container the path may not exist, and its own cgroup
  // is at the top of the mount.
  for (const StringRef line : split(memberships, '\n')) {
    const auto [controllers, path] = line.split(':').second.split(':');
    if (is_contained(split(controllers, ','), controller) || controllers == controller)
      for (StringRef group = path; !group.empty(); group = sys::path::parent_path(group))
        folders.push_back(mount + group.str());
  }
  return folders;
}

struct Hierarchy {
  StringLiteral controller, limitFile, usageFile, statPrefix;
};

constexpr Hierarchy hierarchies[] = {
    {"", "memory.max", "memory.current", ""},
    {"", "memory.high", "memory.current", ""},
    {"memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"}};

void addCgroup(const Hierarchy &hierarchy, const std::string &folder, Limits &limits) {
  const std::optional<uint64_t> limit = findNumber(readText(folder + "/" + hierarchy.limitFile));
  // Version 1 writes "no limit" as a huge number.
  if (!limit || *limit >= uint64_t{1} << 62)
    return;
  const std::string details = readText(folder + "/memory.stat");
  uint64_t used = findNumber(readText(folder + "/" + hierarchy.usageFile)).value_or(0);
  for (const StringRef cached : {"active_file ", "inactive_file "})
    used -= std::min(used, findNumber(details, (hierarchy.statPrefix + cached).str()).value_or(0));
  limits.total = std::min(limits.total, *limit);
  limits.available = std::min(limits.available, *limit - std::min(*limit, used));
}

} // namespace

Limits readLimits(StringRef root) {
  Limits limits;
  const std::string machine = readText(root + "/proc/meminfo");
  if (const std::optional<uint64_t> kibibytes = findNumber(machine, "MemTotal:"))
    limits.total = *kibibytes * 1024;
  if (const std::optional<uint64_t> kibibytes = findNumber(machine, "MemAvailable:"))
    limits.available = *kibibytes * 1024;

  const std::string memberships = readText(root + "/proc/self/cgroup");
  for (const Hierarchy &hierarchy : hierarchies)
    for (const std::string &folder : findCgroups(root, memberships, hierarchy.controller))
      addCgroup(hierarchy, folder, limits);
  return limits;
}

unsigned readCpuQuota(StringRef root) {
  uint64_t cpus = UINT_MAX;
  // "No quota" is "max" in version 2, and -1 in version 1.
  const auto add = [&](StringRef quotaText, StringRef periodText) {
    const uint64_t quota = findNumber(quotaText).value_or(0);
    const uint64_t period = findNumber(periodText).value_or(0);
    if (quota > 0 && period > 0)
      cpus = std::min(cpus, divideCeil(quota, period));
  };
  const std::string memberships = readText(root + "/proc/self/cgroup");
  for (const std::string &folder : findCgroups(root, memberships, "")) {
    const std::string both = readText(folder + "/cpu.max");
    add(both, StringRef(both).split(' ').second);
  }
  for (const std::string &folder : findCgroups(root, memberships, "cpu"))
    add(readText(folder + "/cpu.cfs_quota_us"), readText(folder + "/cpu.cfs_period_us"));
  return cpus;
}

} // namespace slto::memmgr
