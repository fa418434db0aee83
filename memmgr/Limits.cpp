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

struct Hierarchy {
  StringLiteral controller, mount, limitFile, usageFile, statPrefix;
};

constexpr Hierarchy hierarchies[] = {{"", "/sys/fs/cgroup", "memory.max", "memory.current", ""},
                                     {"", "/sys/fs/cgroup", "memory.high", "memory.current", ""},
                                     {"memory", "/sys/fs/cgroup/memory", "memory.limit_in_bytes",
                                      "memory.usage_in_bytes", "total_"}};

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

  // Each line is "ID:CONTROLLERS:PATH". In a container the path may not exist, and its own cgroup
  // is at the top of the mount.
  const std::string memberships = readText(root + "/proc/self/cgroup");
  for (const StringRef line : split(memberships, '\n')) {
    const auto [controllers, path] = line.split(':').second.split(':');
    for (const Hierarchy &hierarchy : hierarchies)
      if (is_contained(split(controllers, ','), hierarchy.controller) ||
          controllers == hierarchy.controller)
        for (StringRef group = path; !group.empty(); group = sys::path::parent_path(group))
          addCgroup(hierarchy, (root + hierarchy.mount + group).str(), limits);
  }
  return limits;
}

} // namespace slto::memmgr
