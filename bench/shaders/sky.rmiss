layout(location = 0) rayPayloadInEXT uint payload;

void main()
{
    payload = 0xFFEECC88;
}
