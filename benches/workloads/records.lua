-- Table constructors and closures: filter, map and group rows of sales.
local ROWS, ROUNDS = 5000, 150

local function where(list, test)
  local kept = {}
  for _, element in ipairs(list) do
    if test(element) then kept[#kept + 1] = element end
  end
  return kept
end

local function map(list, transform)
  local results = {}
  for index, element in ipairs(list) do results[index] = transform(element) end
  return results
end

local regions, revenue = { "north", "south", "east", "west" }, {}
for round = 0, ROUNDS - 1 do
  local rows = {}
  for row = 0, ROWS - 1 do
    rows[row + 1] = { region = regions[row % 4 + 1], units = (row + round) % 9, price = row % 50 }
  end
  local large = where(rows, function(row) return row.units > 2 end)
  for _, sale in ipairs(map(large, function(row) return { row.region, row.units * row.price } end)) do
    revenue[sale[1]] = (revenue[sale[1]] or 0) + sale[2]
  end
end
for _, region in ipairs(regions) do print(string.format("%s %d", region, revenue[region])) end
