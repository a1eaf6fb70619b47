-- The knapsack problem solved twice: by memoised recursion and by a table.
local ITEMS, CAPACITY = 40, 300
local ROUNDS = 140
local max = math.max
local Solver = {}
Solver.__index = Solver

function Solver:best(index, room)
  if index > #self.items or room == 0 then return 0 end
  local key = index * 1000 + room
  local cached = self.memo[key]
  if cached then return cached end
  local item = self.items[index]
  local best = self:best(index + 1, room)
  if item.weight <= room then best = max(best, item.value + self:best(index + 1, room - item.weight)) end
  self.memo[key], self.states = best, self.states + 1
  return best
end

function Solver:choose(capacity)
  local items, rows = self.items, {}
  for i = 0, #items do
    local row = {}
    for w = 0, capacity do row[w] = 0 end
    rows[i] = row
  end
  for i, item in ipairs(items) do
    local row, above = rows[i], rows[i - 1]
    for w = 0, capacity do
      if item.weight > w then row[w] = above[w] else row[w] = max(above[w], above[w - item.weight] + item.value) end
    end
  end
  local chosen, w = {}, capacity
  for i = #items, 1, -1 do
    if rows[i][w] ~= rows[i - 1][w] then chosen[#chosen + 1], w = items[i], w - items[i].weight end
  end
  return chosen
end

local seed, recursive, tabled, states = 8, 0, 0, 0
for _ = 1, ROUNDS do
  local items = {}
  for i = 1, ITEMS do
    seed = seed * 16807 % 2147483647
    items[i] = { weight = 3 + seed % 37, value = 10 + seed % 191 }
  end
  local solver = setmetatable({ items = items, memo = {}, states = 0 }, Solver)
  recursive = recursive + solver:best(1, CAPACITY)
  states = states + solver.states
  for _, item in ipairs(solver:choose(CAPACITY)) do tabled = tabled + item.value end
end
print(string.format("recursive %d\ntabled %d\nstates %d", recursive, tabled, states))
