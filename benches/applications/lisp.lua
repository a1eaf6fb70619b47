-- A small Lisp whose lists are tables, symbols are strings and functions are closures.
local ROUNDS = 170

local function lookup(environment, name)
  repeat
    local value = environment.bindings[name]
    if value ~= nil then return value end
    environment = environment.parent
  until not environment
end

local function tokenize(source)
  local tokens = {}
  for token in source:gsub("[()]", " %0 "):gmatch("%S+") do tokens[#tokens + 1] = token end
  return tokens
end

local function read(tokens)
  local token = table.remove(tokens, 1)
  if token ~= "(" then return tonumber(token) or token end
  local list = {}
  while tokens[1] ~= ")" do list[#list + 1] = read(tokens) end
  table.remove(tokens, 1)
  return list
end

local function evaluate(expression, environment)
  local kind = type(expression)
  if kind == "string" then return lookup(environment, expression) end
  if kind ~= "table" then return expression end
  local head = expression[1]
  if head == "if" then
    return evaluate(evaluate(expression[2], environment) and expression[3] or expression[4], environment)
  elseif head == "define" then
    environment.bindings[expression[2]] = evaluate(expression[3], environment)
    return 0
  elseif head == "lambda" then
    local parameters = expression[2]
    return function(arguments)
      local bindings = {}
      for i = 1, #parameters do bindings[parameters[i]] = arguments[i] end
      return evaluate(expression[3], { bindings = bindings, parent = environment })
    end
  end
  local callee, arguments = evaluate(head, environment), {}
  for i = 2, #expression do arguments[i - 1] = evaluate(expression[i], environment) end
  return callee(arguments)
end

local NIL = {}
local global = { bindings = {
  ["+"] = function(a) return a[1] + a[2] end,
  ["-"] = function(a) return a[1] - a[2] end,
  ["*"] = function(a) return a[1] * a[2] end,
  ["<"] = function(a) return a[1] < a[2] end,
  cons = function(a) return { a[1], a[2] } end,
  car = function(a) return a[1][1] end,
  cdr = function(a) return a[1][2] end,
  ["null?"] = function(a) return a[1] == NIL end,
  ["nil"] = NIL,
} }
for _, line in ipairs({
  "(define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))",
  "(define range (lambda (a b) (if (< a b) (cons a (range (+ a 1) b)) nil)))",
  "(define map (lambda (f l) (if (null? l) nil (cons (f (car l)) (map f (cdr l))))))",
  "(define fold (lambda (f z l) (if (null? l) z (fold f (f z (car l)) (cdr l)))))",
  "(define scale (lambda (k) (lambda (x) (* k x))))",
}) do evaluate(read(tokenize(line)), global) end
local fibs, sums = 0, 0
for round = 0, ROUNDS - 1 do
  fibs = fibs + evaluate(read(tokenize("(fold + 0 (map fib (range 0 12)))")), global)
  sums = sums + evaluate(read(tokenize(string.format("(fold + 0 (map (scale %d) (range 0 100)))", round % 10))), global)
end
print(string.format("fibs %d\nsums %d", fibs, sums))
