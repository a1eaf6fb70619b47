-- Nested tables of booleans: the game of life on a torus.
local SIDE, GENERATIONS = 48, 250

local function nextGeneration(grid)
  local rows = {}
  for y = 0, SIDE - 1 do
    local row = {}
    for x = 0, SIDE - 1 do
      local neighbours = 0
      for dy = -1, 1 do
        for dx = -1, 1 do
          if (dx ~= 0 or dy ~= 0) and grid[(y + dy) % SIDE + 1][(x + dx) % SIDE + 1] then
            neighbours = neighbours + 1
          end
        end
      end
      row[x + 1] = neighbours == 3 or (neighbours == 2 and grid[y + 1][x + 1])
    end
    rows[y + 1] = row
  end
  return rows
end

local grid, seed, population = {}, 5, 0
for y = 1, SIDE do
  grid[y] = {}
  for x = 1, SIDE do
    seed = seed * 16807 % 2147483647
    grid[y][x] = seed % 3 == 0
  end
end
for _ = 1, GENERATIONS do grid = nextGeneration(grid) end
for _, row in ipairs(grid) do
  for _, cell in ipairs(row) do population = population + (cell and 1 or 0) end
end
print(string.format("population %d", population))
