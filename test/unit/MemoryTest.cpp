#include "memmgr/Budget.h"
#include "memmgr/Limits.h"
#include "memmgr/Size.h"
#include "memmgr/Store.h"
#include "memmgr/Usage.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <latch>

using namespace llvm;
using namespace slto::memmgr;

namespace {

constexpr uint64_t gibibyte = 1024 * mebibyte;

class InFolder : public testing::Test {
protected:
  void SetUp() override {
    SmallString<64> path;
    ASSERT_FALSE(sys::fs::createUniqueDirectory("slto-test", path));
    folder = path.str();
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  void write(const std::string &path, const std::string &text) const {
    std::filesystem::create_directories(std::filesystem::path(folder + path).parent_path());
    std::ofstream(folder + path) << text;
  }

  std::string folder;
};

TEST(Size, ReadsWhatPeopleWrite) {
  for (const char *text :
       {"2G", "2g", "2GB", "2GiB", "2gib", " 2 G ", "2048M", "2147483648", "25%"})
    EXPECT_EQ(parseSize(text, 8 * gibibyte), 2 * gibibyte) << text;
  EXPECT_EQ(parseSize("1.5k", 0), 1536U);
  EXPECT_EQ(parseSize("1T", 0), 1024 * gibibyte);
}

TEST(Size, RefusesAllElse) {
  for (const char *text :
       {"", "G", "0", "-1G", "2X", "2GG", "2iB", "1.2.3M", "101%", "0%", "1e3", "9999999999T"})
    EXPECT_EQ(parseSize(text, 8 * gibibyte), std::nullopt) << text;
}

using Limit = InFolder;

TEST_F(Limit, IsTheMachinesWithoutACgroup) {
  write("/proc/meminfo", "MemTotal: 4096 kB\nMemFree: 1 kB\nMemAvailable:   1024 kB\n");
  write("/proc/self/cgroup", "0::/user\n");
  write("/sys/fs/cgroup/user/memory.max", "max\n");
  EXPECT_EQ(readLimits(folder).total, 4 * mebibyte);
  EXPECT_EQ(readLimits(folder).available, mebibyte);
}

TEST_F(Limit, IsTheTightestOfTheCgroupsAbove) {
  write("/proc/meminfo", "MemTotal: 4096 kB\nMemAvailable: 1024 kB\n");
  write("/proc/self/cgroup", "0::/outer/inner\n");
  write("/sys/fs/cgroup/outer/inner/memory.max", "9000\n");
  write("/sys/fs/cgroup/outer/memory.max", "1000\n");
  write("/sys/fs/cgroup/outer/memory.current", "700\n");
  write("/sys/fs/cgroup/outer/memory.stat", "anon 200\ninactive_file 400\nactive_file 100\n");
  EXPECT_EQ(readLimits(folder).total, 1000U);
  EXPECT_EQ(readLimits(folder).available, 800U);
}

TEST_F(Limit, IsFoundAtTheTopOfAContainersFirstVersionMount) {
  write("/proc/self/cgroup", "5:cpu:/docker/x\n4:memory:/docker/x\n");
  write("/sys/fs/cgroup/memory/memory.limit_in_bytes", "1000\n");
  write("/sys/fs/cgroup/memory/memory.usage_in_bytes", "300\n");
  EXPECT_EQ(readLimits(folder).available, 700U);
}

TEST_F(Limit, OfCpusIsTheTightestQuotaRoundedUp) {
  write("/proc/self/cgroup", "0::/outer/inner\n");
  write("/sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
  EXPECT_EQ(readCpuQuota(folder), UINT_MAX);
  write("/sys/fs/cgroup/outer/cpu.max", "250000 100000\n");
  write("/sys/fs/cgroup/cpu.max", "800000 100000\n");
  EXPECT_EQ(readCpuQuota(folder), 3U);
}

TEST_F(Limit, OfCpusIsFoundInTheFirstVersion) {
  write("/proc/self/cgroup", "6:cpuset:/other\n5:cpu,cpuacct:/docker/x\n");
  write("/sys/fs/cgroup/cpu/docker/cpu.cfs_quota_us", "-1\n");
  write("/sys/fs/cgroup/cpu/docker/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(readCpuQuota(folder), UINT_MAX);
  write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "20000\n");
  write("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(readCpuQuota(folder), 1U);
}

using Spilling = InFolder;

TEST_F(Spilling, StartsPastTheAllowanceAndLeavesNoName) {
  Store store({});
  cantFail(store.insistOn(folder));
  store.setAllowance(8);
  const Store::Handle kept =
      cantFail(store.put(MemoryBuffer::getMemBufferCopy("first"), Store::Bodies));
  const Store::Handle spilled =
      cantFail(store.put(MemoryBuffer::getMemBufferCopy("second"), Store::Bodies));
  EXPECT_EQ(cantFail(store.get(kept))->getBuffer(), "first");
  EXPECT_EQ(cantFail(store.get(spilled))->getBuffer(), "second");
  EXPECT_EQ(store.bytesWritten[Store::Bodies], 6U);
  EXPECT_EQ(store.bytesRead[Store::Bodies], 6U);
  EXPECT_TRUE(std::filesystem::is_empty(folder));
}

TEST_F(Spilling, RefusesBytesThatAreNotWhatWasWritten) {
  Store store({});
  cantFail(store.insistOn(folder));
  Store::Handle first =
      cantFail(store.put(MemoryBuffer::getMemBufferCopy("first"), Store::Objects));
  first.offset =
      cantFail(store.put(MemoryBuffer::getMemBufferCopy("other"), Store::Objects)).offset;
  EXPECT_TRUE(StringRef(toString(store.get(first).takeError())).ends_with("it is damaged"));
}

TEST(Store, KeepsDataInMemoryIfItHasNowhereToGo) {
  Store store({"/no/such/folder"});
  EXPECT_TRUE(cantFail(store.put(MemoryBuffer::getMemBufferCopy("data"), Store::Other)).inMemory);
}

using Pages = InFolder;

TEST_F(Pages, OfAFileAreReleasedAndThoseOfTheHeapAreNot) {
  const std::string heap(16 * mebibyte, 'x');
  write("/file", heap);
  const auto file = std::move(*MemoryBuffer::getFile(folder + "/file", false, false));
  ASSERT_TRUE(file->getBuffer() == heap);
  const uint64_t before = resident().files;
  // Only now, as adding this much starts a thread that releases pages too.
  MappedPages pages;
  pages.add(heap);
  pages.add(file->getBuffer());
  pages.release();
  EXPECT_LT(resident().files + (8 * mebibyte), before);
  EXPECT_EQ(StringRef(heap).count('x'), heap.size());
  EXPECT_TRUE(file->getBuffer() == heap);
}

/// Runs four tasks of a tebibyte each, on as many threads.
void runTasks(uint64_t budgetBytes, function_ref<void()> task) {
  Budget budget(budgetBytes);
  Gate gate(budget);
  std::vector<std::jthread> threads;
  while (threads.size() < 4)
    threads.emplace_back([&] {
      cantFail(gate.run(1024 * gibibyte, [&] {
        task();
        return Error::success();
      }));
    });
}

TEST(Gate, RunsTasksThatDoNotFitOneAtATime) {
  std::atomic<int> running = 0, overlaps = 0, finished = 0;
  runTasks(gibibyte, [&] {
    overlaps += running++;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    --running;
    ++finished;
  });
  EXPECT_EQ(overlaps, 0);
  EXPECT_EQ(finished, 4);
}

TEST(Gate, RunsTasksThatFitTogether) {
  std::latch allRunning(4);
  runTasks(5 * 1024 * gibibyte, [&] { allRunning.arrive_and_wait(); });
  EXPECT_TRUE(allRunning.try_wait());
}

} // namespace
