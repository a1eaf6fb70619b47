-- Kruskal's minimum spanning tree: sort cable objects by cost and join sites with a union-find class.
local SITES, CABLES, ROUNDS = 1000, 5000, 62

local Set = {}
Set.__index = Set
function Set.new(count)
  local parents, sizes = {}, {}
  for i = 1, count do parents[i], sizes[i] = i, 1 end
  return setmetatable({ parents = parents, sizes = sizes, groups = count }, Set)
end

function Set:find(item)
  local parent = self.parents[item]
  if parent == item then return item end
  local root = self:find(parent)
  self.parents[item] = root
  return root
end

function Set:join(a, b)
  a, b = self:find(a), self:find(b)
  if a == b then return false end
  local sizes = self.sizes
  if sizes[a] < sizes[b] then a, b = b, a end
  self.parents[b] = a
  sizes[a] = sizes[a] + sizes[b]
  self.groups = self.groups - 1
  return true
end

local seed = 77
local function random(limit)
  seed = seed * 16807 % 2147483647
  return seed % limit
end

local total, used = 0, 0
for _ = 1, ROUNDS do
  local cables = {}
  for i = 1, CABLES do cables[i] = { from = random(SITES) + 1, to = random(SITES) + 1, cost = random(40000) / 4 } end
  table.sort(cables, function(a, b) return a.cost < b.cost end)
  local network = Set.new(SITES)
  for _, cable in ipairs(cables) do
    if network:join(cable.from, cable.to) then total, used = total + cable.cost, used + 1 end
    if network.groups == 1 then break end
  end
end
print(string.format("cables %d\ncost %.2f", used, total))
