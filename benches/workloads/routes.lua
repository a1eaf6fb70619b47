-- Tables of numbers: breadth-first search over a random graph.
local NODES, DEGREE, SEARCHES = 20000, 4, 50

local function totalDistance(neighbours, start)
  local distances, queue, first, last, total = { [start] = 0 }, { start }, 1, 1, 0
  while first <= last do
    local node = queue[first]
    first = first + 1
    local distance = distances[node]
    total = total + distance
    for _, following in ipairs(neighbours[node + 1]) do
      if not distances[following] then
        distances[following] = distance + 1
        last = last + 1
        queue[last] = following
      end
    end
  end
  return total
end

local neighbours, seed, total = {}, 7, 0
for node = 1, NODES do
  local list = {}
  for edge = 1, DEGREE do
    seed = seed * 16807 % 2147483647
    list[edge] = seed % NODES
  end
  neighbours[node] = list
end
for start = 0, SEARCHES - 1 do total = total + totalDistance(neighbours, start) end
print(string.format("distance %d", total))
