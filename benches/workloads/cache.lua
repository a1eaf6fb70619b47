-- Formatted string keys, a table and a linked list: a least-recently-used cache.
local CAPACITY, KEYS, LOOKUPS = 1000, 2500, 900000

local Cache = {}
Cache.__index = Cache

function Cache.new()
  local top, bottom = {}, {}
  top.older, bottom.newer = bottom, top
  return setmetatable({ entries = {}, count = 0, top = top, bottom = bottom }, Cache)
end

local function unlink(entry)
  entry.newer.older = entry.older
  entry.older.newer = entry.newer
end

function Cache:touch(key)
  local entry = self.entries[key]
  local isHit = entry ~= nil
  if isHit then
    unlink(entry)
  else
    entry = { key = key, older = false, newer = false }
    self.entries[key] = entry
    self.count = self.count + 1
  end
  entry.older = self.top.older
  entry.newer = self.top
  entry.older.newer = entry
  self.top.older = entry
  if self.count > CAPACITY then
    local oldest = self.bottom.newer
    unlink(oldest)
    self.entries[oldest.key] = nil
    self.count = self.count - 1
  end
  return isHit
end

local cache, seed, hits = Cache.new(), 11, 0
for _ = 1, LOOKUPS do
  seed = seed * 16807 % 2147483647
  if cache:touch(string.format("user:%d", seed % KEYS)) then hits = hits + 1 end
end
print(string.format("hits %d", hits))
