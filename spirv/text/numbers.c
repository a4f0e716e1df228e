// Numbers to text and back. The C library never sees a decimal point, because that follows the app's locale.
#include "spirv/fold.h"
#include "spirv/text/syntax.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    DOUBLE_BIAS = 1023,
    DOUBLE_MANTISSA = 52,
    DOUBLE_DIGITS = 17,
    LONGEST_FLOAT = 400,
};

static const char *const not_a_number = "is not a number", *const too_large = "is out of range";

size_t spv_write_unsigned(uint64_t value, char text[SPV_NUMBER_SIZE])
{
    size_t length = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        length++;
    for (size_t at = length; at--; value /= 10)
        text[at] = (char)('0' + value % 10);
    return length;
}

static uint64_t infinity(struct spv_number_format format)
{
    return spv_mask(format.exponent_bits) << format.mantissa_bits;
}

static uint64_t quiet_nan(struct spv_number_format format)
{
    return infinity(format) | (uint64_t)1 << (format.mantissa_bits - 1);
}

static int bias(struct spv_number_format format)
{
    return (int)spv_mask(format.exponent_bits - 1u);
}

static double double_from_bits(uint64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof(value));
    return value;
}

static double widen(struct spv_number_format format, uint64_t magnitude)
{
    if (format.width == 64)
        return double_from_bits(magnitude);
    int exponent = (int)(magnitude >> format.mantissa_bits);
    uint64_t significand = (magnitude & spv_mask(format.mantissa_bits)) | (uint64_t)!!exponent << format.mantissa_bits;
    int power = MAX(exponent, 1) - bias(format) - format.mantissa_bits;
    return (double)significand * double_from_bits((uint64_t)(power + DOUBLE_BIAS) << DOUBLE_MANTISSA);
}

// To the nearest value, ties to even. `digits` has no sign and no point.
static uint64_t convert(struct spv_number_format format, const char *digits)
{
    if (format.width == 32) {
        float single = strtof(digits, nullptr);
        uint32_t word;
        memcpy(&word, &single, sizeof(word));
        return word;
    }
    double value = strtod(digits, nullptr);
    uint64_t bits;
    memcpy(&bits, &value, sizeof(bits));
    if (format.width == 64)
        return bits;

    int exponent = (int)(bits >> DOUBLE_MANTISSA) - DOUBLE_BIAS + bias(format);
    int shift = DOUBLE_MANTISSA - format.mantissa_bits + MAX(1 - exponent, 0);
    if (shift > DOUBLE_MANTISSA + 1)
        return 0;
    uint64_t significand = (bits & spv_mask(DOUBLE_MANTISSA)) | (uint64_t)1 << DOUBLE_MANTISSA;
    significand += spv_mask((uint32_t)shift - 1) + (significand >> shift & 1);
    return ((uint64_t)MAX(exponent - 1, 0) << format.mantissa_bits) + (significand >> shift);
}

static size_t write_finite(struct spv_number_format format, uint64_t magnitude, char *text)
{
    // The fewest digits that read back the same.
    char digits[SPV_NUMBER_SIZE] = "";
    int count = 0, exponent = 0;
    do {
        char printed[2 * SPV_NUMBER_SIZE];
        snprintf(printed, sizeof(printed), "%.*e", count++, widen(format, magnitude));
        const char *e = strrchr(printed, 'e');
        exponent = (int)strtol(e + 1, nullptr, 10);
        snprintf(digits, sizeof(digits), "%c%.*se%d", printed[0], count - 1, e - (count - 1), exponent - (count - 1));
    } while (count < DOUBLE_DIGITS && convert(format, digits) != magnitude);

    bool is_plain = exponent >= -5 && exponent < 10;
    int point = is_plain ? exponent + 1 : 1;
    char *out = text;
    for (int at = MIN(point - 1, 0); at < MAX(count, point + 1); at++) {
        if (at == point)
            *out++ = '.';
        *out++ = at >= 0 && at < count ? digits[at] : '0';
    }
    return (size_t)(out - text) + (is_plain ? 0 : (size_t)snprintf(out, sizeof("e-324"), "e%d", exponent % 1000));
}

size_t spv_write_number(struct spv_number_format format, uint64_t bits, char text[SPV_NUMBER_SIZE])
{
    bool is_negative = (format.is_signed || format.exponent_bits) && bits >> (format.width - 1);
    text[0] = '-';
    if (!format.exponent_bits) {
        uint64_t magnitude = is_negative ? -bits & spv_mask(format.width) : bits;
        char digits[SPV_NUMBER_SIZE];
        size_t length = spv_write_unsigned(magnitude, digits);
        memcpy(text + is_negative, digits, length);
        return is_negative + length;
    }
    uint64_t magnitude = bits & spv_mask(format.width - 1);
    if (magnitude < infinity(format))
        return is_negative + write_finite(format, magnitude, text + is_negative);
    if (!format.lacks_infinity && (magnitude == infinity(format) || magnitude == quiet_nan(format)))
        return is_negative + (size_t)sprintf(text + is_negative, magnitude == infinity(format) ? "inf" : "nan");
    return (size_t)snprintf(text, SPV_NUMBER_SIZE, "0x%" PRIx64, bits);
}

static bool take_sign(struct span *text)
{
    bool is_negative = text->length && *text->bytes == '-';
    if (is_negative || (text->length && *text->bytes == '+'))
        *text = (struct span){text->bytes + 1, text->length - 1};
    return is_negative;
}

static bool is_hexadecimal(struct span text)
{
    return text.length > 1 && text.bytes[0] == '0' && (text.bytes[1] | 0x20) == 'x';
}

bool spv_looks_like_float(struct span text)
{
    take_sign(&text);
    for (size_t at = 0; at < text.length && !is_hexadecimal(text); at++)
        if (!spv_is_digit(text.bytes[at]))
            return true;
    return false;
}

static const char *read_magnitude(struct spv_number_format format, struct span text, uint64_t *bits)
{
    if (span_is_name(text, "inf") || span_is_name(text, "nan")) {
        *bits = span_is_name(text, "inf") ? infinity(format) : quiet_nan(format);
        return format.lacks_infinity ? too_large : nullptr;
    }
    char digits[LONGEST_FLOAT + SPV_NUMBER_SIZE];
    int count = 0, point = -1;
    for (; text.length && (*text.bytes | 0x20) != 'e'; text.bytes++, text.length--) {
        if (*text.bytes == '.' && point < 0)
            point = count;
        else if (spv_is_digit(*text.bytes) && count < LONGEST_FLOAT)
            digits[count++] = *text.bytes;
        else
            return not_a_number;
    }
    uint64_t exponent = 0;
    bool divides = false;
    if (text.length) {
        text = (struct span){text.bytes + 1, text.length - 1};
        divides = take_sign(&text);
        if (!span_take_number(&text, &exponent))
            return not_a_number;
    }
    if (!count || text.length)
        return not_a_number;
    int power = (int)MIN(exponent, 9999) * (divides ? -1 : 1) - (point < 0 ? 0 : count - point);
    snprintf(digits + count, SPV_NUMBER_SIZE, "e%d", power);
    *bits = convert(format, digits);
    return *bits < infinity(format) + (format.lacks_infinity ? spv_mask(format.mantissa_bits) : 0) ? nullptr
                                                                                                   : too_large;
}

const char *spv_read_number(struct spv_number_format format, struct span text, uint64_t *bits)
{
    bool is_negative = take_sign(&text), gives_bits = is_hexadecimal(text);
    if (format.exponent_bits && !gives_bits) {
        *bits = 0;
        const char *problem = read_magnitude(format, text, bits);
        *bits |= (uint64_t)is_negative << (format.width - 1);
        return problem;
    }
    if (spv_looks_like_float(text) || (format.exponent_bits && is_negative))
        return "is not an integer";
    if (!span_take_number(&text, bits))
        return text.length && !gives_bits ? too_large : not_a_number;
    if (text.length)
        return not_a_number;
    uint64_t largest = spv_mask(format.width - (is_negative || (format.is_signed && !gives_bits))) + is_negative;
    if (*bits > largest)
        return too_large;
    *bits = (is_negative ? -*bits : *bits) & spv_mask(format.width);
    return nullptr;
}

uint32_t spv_encode_number(struct spv_number_format format, uint64_t bits, uint32_t words[2])
{
    bits = format.is_signed ? (uint64_t)spv_sign_extend(bits, format.width) : bits;
    words[0] = (uint32_t)bits;
    words[1] = (uint32_t)(bits >> 32);
    return format.width > 32 ? 2 : 1;
}

bool spv_decode_number(struct spv_number_format format, const uint32_t *words, uint32_t count, uint64_t *bits)
{
    if (!format.width || count != (format.width > 32 ? 2 : 1))
        return false;
    uint32_t again[2];
    *bits = (words[0] | (count > 1 ? (uint64_t)words[1] << 32 : 0)) & spv_mask(format.width);
    spv_encode_number(format, *bits, again);
    return again[0] == words[0];
}
