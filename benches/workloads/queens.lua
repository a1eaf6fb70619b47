-- Backtracking over tables: count the ways to place eleven queens.
local SIZE, ROUNDS = 11, 3

local Board = {}
Board.__index = Board

local function falses(count)
  local list = {}
  for i = 1, count do list[i] = false end
  return list
end

function Board.new()
  return setmetatable({ columns = falses(SIZE), rising = falses(2 * SIZE), falling = falses(2 * SIZE) }, Board)
end

function Board:isFree(row, column)
  return not self.columns[column] and not self.rising[row + column] and not self.falling[row - column + SIZE]
end

function Board:mark(row, column, taken)
  self.columns[column], self.rising[row + column], self.falling[row - column + SIZE] = taken, taken, taken
end

function Board:solutionsFrom(row)
  if row > SIZE then return 1 end
  local count = 0
  for column = 1, SIZE do
    if self:isFree(row, column) then
      self:mark(row, column, true)
      count = count + self:solutionsFrom(row + 1)
      self:mark(row, column, false)
    end
  end
  return count
end

local total = 0
for _ = 1, ROUNDS do total = total + Board.new():solutionsFrom(1) end
print(string.format("solutions %d", total))
