-- Small tables of integers: the most flips that any stack of pancakes needs.
local COUNT = 9
local stack = {}

local function flips(order)
  local count = 0
  for i = 1, COUNT do stack[i] = order[i] end
  while stack[1] ~= 1 do
    local low, high = 1, stack[1]
    while low < high do
      stack[low], stack[high] = stack[high], stack[low]
      low, high = low + 1, high - 1
    end
    count = count + 1
  end
  return count
end

local function mostFlips(order, fixed)
  if fixed > COUNT then return flips(order) end
  local most = 0
  for i = fixed, COUNT do
    order[fixed], order[i] = order[i], order[fixed]
    local found = mostFlips(order, fixed + 1)
    if found > most then most = found end
    order[fixed], order[i] = order[i], order[fixed]
  end
  return most
end

local order = {}
for i = 1, COUNT do order[i] = i end
print(string.format("flips %d", mostFlips(order, 1)))
