-- Indexing, swaps and short-lived tables: a binary heap of timed events.
local PENDING, EVENTS = 1000, 300000

local function eventAt(time) return { time = time } end

local function push(heap, event)
  local child = #heap + 1
  heap[child] = event
  while child > 1 do
    local parent = math.floor(child / 2)
    if heap[parent].time <= heap[child].time then break end
    heap[parent], heap[child] = heap[child], heap[parent]
    child = parent
  end
end

local function pop(heap)
  local first, count = heap[1], #heap - 1
  heap[1] = heap[count + 1]
  heap[count + 1] = nil
  local parent = 1
  while 2 * parent <= count do
    local child = 2 * parent
    if child < count and heap[child + 1].time < heap[child].time then child = child + 1 end
    if heap[parent].time <= heap[child].time then break end
    heap[parent], heap[child] = heap[child], heap[parent]
    parent = child
  end
  return first
end

local heap = {}
for i = 0, PENDING - 1 do push(heap, eventAt(i)) end
local seed, now = 9, 0
for _ = 1, EVENTS do
  now = pop(heap).time
  seed = seed * 16807 % 2147483647
  push(heap, eventAt(now + seed % 5000))
end
print(string.format("time %d", now))
