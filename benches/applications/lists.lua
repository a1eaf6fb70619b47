-- Singly linked lists: the Takeuchi function on list lengths, then a merge sort and a reversal.
local SORT_LENGTH = 500
local ROUNDS = 480

local function length(node) return node and 1 + length(node.next) or 0 end

local function listOfLength(n)
  if n == 0 then return nil end
  return { value = n, next = listOfLength(n - 1) }
end

local function isShorter(x, y)
  while y do
    if not x then return true end
    x, y = x.next, y.next
  end
  return false
end

local function tail(x, y, z)
  if not isShorter(y, x) then return z end
  return tail(tail(x.next, y, z), tail(y.next, z, x), tail(z.next, x, y))
end

local function sorted(head)
  if not head.next then return head end
  local slow, fast = head, head.next
  while fast and fast.next do slow, fast = slow.next, fast.next.next end
  local second = slow.next
  slow.next = nil
  local a, b = sorted(head), sorted(second)
  local dummy = { next = false }
  local last = dummy
  while a and b do
    if a.value <= b.value then last.next, a = a, a.next else last.next, b = b, b.next end
    last = last.next
  end
  last.next = a or b
  return dummy.next
end

local function reversed(head)
  local previous = nil
  while head do
    local following = head.next
    head.next = previous
    previous, head = head, following
  end
  return previous
end

local seed, lengths, checksum = 13, 0, 0
for _ = 1, ROUNDS do
  lengths = lengths + length(tail(listOfLength(15), listOfLength(10), listOfLength(6)))
  local node = nil
  for _ = 1, SORT_LENGTH do
    seed = seed * 16807 % 2147483647
    node = { value = seed % 10000, next = node }
  end
  node = reversed(sorted(node))
  while node do checksum, node = (checksum * 31 + node.value) % 1000003, node.next end
end
print(string.format("lengths %d\nchecksum %d", lengths, checksum))
