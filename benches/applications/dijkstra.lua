-- Dijkstra's shortest paths over town and road objects, with a priority queue ordered by a comparator.
local TOWNS, ROUNDS = 2000, 44

local Queue = {}
Queue.__index = Queue
function Queue.new(less) return setmetatable({ items = {}, less = less }, Queue) end
function Queue:push(object)
  local items, less = self.items, self.less
  local i = #items + 1
  items[i] = object
  while i > 1 do
    local parent = math.floor(i / 2)
    if not less(items[i], items[parent]) then break end
    items[i], items[parent] = items[parent], items[i]
    i = parent
  end
end
function Queue:pop()
  local items, less = self.items, self.less
  local top, n = items[1], #items
  if not top then return nil end
  items[1] = items[n]
  items[n] = nil
  local i = 1
  while 2 * i < n do
    local child = 2 * i
    if child + 1 < n and less(items[child + 1], items[child]) then child = child + 1 end
    if not less(items[child], items[i]) then break end
    items[i], items[child] = items[child], items[i]
    i = child
  end
  return top
end

local seed = 11
local function random(limit)
  seed = seed * 16807 % 2147483647
  return seed % limit
end

local towns = {}
for i = 1, TOWNS do towns[i] = { roads = {}, distance = 0, settled = false } end
for i, town in ipairs(towns) do
  table.insert(town.roads, { destination = towns[i % TOWNS + 1], length = 90 })
  for _ = 1, 4 do
    local other = towns[random(TOWNS) + 1]
    table.insert(town.roads, { destination = other, length = 1 + random(100) })
  end
end
local total, farthest = 0, 0
for round = 0, ROUNDS - 1 do
  for _, town in ipairs(towns) do town.distance, town.settled = math.huge, false end
  local queue = Queue.new(function(a, b) return a.length < b.length end)
  queue:push({ destination = towns[round * 37 % TOWNS + 1], length = 0 })
  for trip in Queue.pop, queue do
    local town = trip.destination
    if not town.settled then
      town.settled = true
      total = total + trip.length
      farthest = math.max(farthest, trip.length)
      for _, road in ipairs(town.roads) do
        local distance = trip.length + road.length
        if distance < road.destination.distance then
          road.destination.distance = distance
          queue:push({ destination = road.destination, length = distance })
        end
      end
    end
  end
end
print(string.format("total %d\nfarthest %d", total, farthest))
