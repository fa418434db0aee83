// The link's side of running jobs elsewhere: a folder of job files, and the distributor that turns
// them into objects. With --slto-write-jobs and --slto-read-jobs, the user does that in between.

#ifndef SLTO_LTO_FARM_FARM_H
#define SLTO_LTO_FARM_FARM_H

#include "lto/farm/Manifest.h"
#include "lto/farm/Parcels.h"

#include <mutex>

namespace slto {

class Farm {
public:
  /// Null if the jobs are to run in this process.
  static llvm::Expected<std::unique_ptr<Farm>> open(const Settings &settings);

  Farm(const Settings &settings, std::string folder, const JobSettings &shared);
  /// Removes the folder, unless it is the user's or --save-temps keeps it.
  ~Farm();

  struct Receipt {
    Digest name;
    uint64_t bytes;
  };
  /// Writes the job's file. Any thread may call this.
  llvm::Expected<Receipt> send(JobFile job, std::string dwoPath);

  /// Lists these jobs, in this order, and has them run. Objects may be missing afterwards.
  llvm::Error dispatch(llvm::ArrayRef<Digest> names) const;

  bool hasObject(const Digest &name) const;
  llvm::Expected<Delivery> receive(const Digest &name) const;
  std::string jobPath(const Digest &name) const { return pathOf(name, ".job"); }

private:
  std::string pathOf(const Digest &name, llvm::StringRef extension) const;
  llvm::Error runDistributor(llvm::StringRef manifestPath) const;
  bool onlyReads() const { return !settings.options.readJobsFolder.empty(); }
  bool usesDistributor() const { return !onlyReads() && settings.options.writeJobsFolder.empty(); }

  const Settings &settings;
  const std::string folder, settingsFile;
  const Digest settingsName;
  std::vector<std::string> namedFiles;
  std::mutex mutex;
  std::set<Digest> written;
};

} // namespace slto

#endif
