-- Alpha-beta search of noughts and crosses, copying the board object for every move.
local ROUNDS = 6
local unpack = table.unpack or unpack
local lines = { { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 }, { 1, 4, 7 }, { 2, 5, 8 }, { 3, 6, 9 }, { 1, 5, 9 }, { 3, 5, 7 } }

local Board = {}
Board.__index = Board
local function newBoard(squares, turn) return setmetatable({ squares = squares, turn = turn }, Board) end

function Board:winner()
  local squares = self.squares
  for i = 1, 8 do
    local line = lines[i]
    local first = squares[line[1]]
    if first ~= 0 and first == squares[line[2]] and first == squares[line[3]] then return first end
  end
end

function Board:legalMoves()
  local moves, squares = {}, self.squares
  for square = 1, 9 do
    if squares[square] == 0 then moves[#moves + 1] = square end
  end
  return moves
end

function Board:play(square)
  local squares = { unpack(self.squares) }
  squares[square] = self.turn
  return newBoard(squares, -self.turn)
end

local player = { positions = 0 }
function player:score(board, depth, alpha, beta)
  self.positions = self.positions + 1
  if board:winner() then return depth - 10 end
  local moves = board:legalMoves()
  if #moves == 0 then return 0 end
  for _, move in ipairs(moves) do
    local value = -self:score(board:play(move), depth + 1, -beta, -alpha)
    if value > alpha then alpha = value end
    if alpha >= beta then break end
  end
  return alpha
end

local total, wins = 0, 0
for round = 0, ROUNDS - 1 do
  local empty = newBoard({ 0, 0, 0, 0, 0, 0, 0, 0, 0 }, round % 2 == 1 and -1 or 1)
  for first = 1, 9 do
    local opening = empty:play(first)
    for _, reply in ipairs(opening:legalMoves()) do
      local score = player:score(opening:play(reply), 0, -100, 100)
      total = total + score
      if score > 0 then wins = wins + 1 end
    end
  end
end
print(string.format("positions %d\ntotal %d\nwins %d", player.positions, total, wins))
