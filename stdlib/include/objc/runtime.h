// Looking at and changing classes while the program runs. What a `copy` function returns is freed with `free`.

#import <objc/objc.h>

@class Protocol;

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

struct objc_method_description {
    SEL name;
    char *types;
};

typedef struct {
    const char *name;
    const char *value;
} objc_property_attribute_t;

// Objects

Class object_getClass(id object);
Class object_setClass(id object, Class cls);
BOOL object_isClass(id object);
id object_copy(id object, size_t extraBytes) OBJC_RETURNS_RETAINED;
id object_dispose(id object);
id object_getIvar(id object, Ivar ivar);
void object_setIvar(id object, Ivar ivar, id value);
void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);
Ivar object_getInstanceVariable(id object, const char *name, void **value);
Ivar object_setInstanceVariable(id object, const char *name, void *value);
Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value);
id class_createInstance(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;
id objc_constructInstance(Class cls, void *bytes);
void *objc_destructInstance(id object);
id objc_loadWeak(id __weak *location);
id objc_storeWeak(id __weak *location, id object);

// Associated objects

typedef enum objc_AssociationPolicy : uintptr_t {
    OBJC_ASSOCIATION_ASSIGN = 0,
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
    OBJC_ASSOCIATION_RETAIN = 01401,
    OBJC_ASSOCIATION_COPY = 01403,
} objc_AssociationPolicy;

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy);
id objc_getAssociatedObject(id object, const void *key);
void objc_removeAssociatedObjects(id object);

// Classes

Class objc_getClass(const char *name);
Class objc_lookUpClass(const char *name);
Class objc_getRequiredClass(const char *name);
Class objc_getMetaClass(const char *name);
int objc_getClassList(Class *buffer, int capacity);
Class *objc_copyClassList(unsigned int *count);
void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo, Class subclassing,
                           void (^block)(Class cls, BOOL *stop));
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

const char *class_getName(Class cls);
const char *class_getImageName(Class cls);
const char **objc_copyImageNames(unsigned int *count);
const char **objc_copyClassNamesForImage(const char *image, unsigned int *count);
BOOL class_isMetaClass(Class cls);
Class class_getSuperclass(Class cls);
Class class_setSuperclass(Class cls, Class superclass);
int class_getVersion(Class cls);
void class_setVersion(Class cls, int version);
size_t class_getInstanceSize(Class cls);

Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);
void objc_registerClassPair(Class cls);
void objc_disposeClassPair(Class cls);
Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);

// Ivars

Ivar class_getInstanceVariable(Class cls, const char *name);
Ivar class_getClassVariable(Class cls, const char *name);
Ivar *class_copyIvarList(Class cls, unsigned int *count);
BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment, const char *types);
const uint8_t *class_getIvarLayout(Class cls);
const uint8_t *class_getWeakIvarLayout(Class cls);
void class_setIvarLayout(Class cls, const uint8_t *layout);
void class_setWeakIvarLayout(Class cls, const uint8_t *layout);
const char *ivar_getName(Ivar ivar);
const char *ivar_getTypeEncoding(Ivar ivar);
ptrdiff_t ivar_getOffset(Ivar ivar);

// Methods

Method class_getInstanceMethod(Class cls, SEL selector);
Method class_getClassMethod(Class cls, SEL selector);
IMP class_getMethodImplementation(Class cls, SEL selector);
IMP class_getMethodImplementation_stret(Class cls, SEL selector);
BOOL class_respondsToSelector(Class cls, SEL selector);
Method *class_copyMethodList(Class cls, unsigned int *count);
BOOL class_addMethod(Class cls, SEL selector, IMP imp, const char *types);
IMP class_replaceMethod(Class cls, SEL selector, IMP imp, const char *types);
void _objc_flush_caches(Class cls);

SEL method_getName(Method method);
IMP method_getImplementation(Method method);
IMP method_setImplementation(Method method, IMP imp);
void method_exchangeImplementations(Method first, Method second);
const char *method_getTypeEncoding(Method method);
unsigned int method_getNumberOfArguments(Method method);
char *method_copyReturnType(Method method);
char *method_copyArgumentType(Method method, unsigned int index);
void method_getReturnType(Method method, char *buffer, size_t capacity);
void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t capacity);
struct objc_method_description *method_getDescription(Method method);

BOOL sel_isEqual(SEL first, SEL second);

IMP imp_implementationWithBlock(id block);
id imp_getBlock(IMP imp);
BOOL imp_removeBlock(IMP imp);

// Properties

objc_property_t class_getProperty(Class cls, const char *name);
objc_property_t *class_copyPropertyList(Class cls, unsigned int *count);
BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned int count);
void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned int count);
const char *property_getName(objc_property_t property);
const char *property_getAttributes(objc_property_t property);
objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned int *count);
char *property_copyAttributeValue(objc_property_t property, const char *attributeName);

// Protocols

BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
BOOL class_addProtocol(Class cls, Protocol *protocol);
Protocol *__unsafe_unretained *class_copyProtocolList(Class cls, unsigned int *count);
Protocol *objc_getProtocol(const char *name);
Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned int *count);

const char *protocol_getName(Protocol *protocol);
BOOL protocol_isEqual(Protocol *protocol, Protocol *other);
BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol, unsigned int *count);
struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL selector, BOOL isRequired,
                                                             BOOL isInstanceMethod);
struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequired,
                                                                   BOOL isInstanceMethod, unsigned int *count);
objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired, BOOL isInstanceProperty);
objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *count);
objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *count, BOOL isRequired,
                                            BOOL isInstanceProperty);

Protocol *objc_allocateProtocol(const char *name);
void objc_registerProtocol(Protocol *protocol);
void protocol_addProtocol(Protocol *protocol, Protocol *addition);
void protocol_addMethodDescription(Protocol *protocol, SEL selector, const char *types, BOOL isRequired,
                                   BOOL isInstanceMethod);
void protocol_addProperty(Protocol *protocol, const char *name, const objc_property_attribute_t *attributes,
                          unsigned int count, BOOL isRequired, BOOL isInstanceProperty);

// Forwarding

/// `handler` is then called like an IMP for every message that finds no method. arm64 has no use for the second.
void objc_setForwardHandler(void *handler, void *structHandler);

// Older names

id class_createInstanceFromZone(Class cls, size_t extraBytes, void *zone) OBJC_RETURNS_RETAINED;
id object_copyFromZone(id object, size_t extraBytes, void *zone) OBJC_RETURNS_RETAINED;
IMP class_lookupMethod(Class cls, SEL selector);
BOOL class_respondsToMethod(Class cls, SEL selector);

// Fast enumeration

void objc_enumerationMutation(id collection);
void objc_setEnumerationMutationHandler(void (*handler)(id collection));

// The letters of type encodings

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_BFLD 'b'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_UNDEF '?'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
